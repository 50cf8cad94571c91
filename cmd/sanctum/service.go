package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/sanctum/sanctum/internal/casework"
	"github.com/sanctum/sanctum/internal/confine"
	"github.com/sanctum/sanctum/internal/settings"
	"github.com/sanctum/sanctum/internal/version"
)

// withService opens the cases and the ledger for a command that records calls.
func withService(cmd *cobra.Command, use func(*casework.Service) error) (err error) {
	s, err := settings.Load(configFlag(cmd))
	if err != nil {
		return err
	}
	service, err := casework.Open(s)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, service.Close()) }()
	if err := service.RecordStart(cmd.Name(), conditionsOf(s)); err != nil {
		return err
	}
	return use(service)
}

// startConditions is what the ledger records when a server or a command starts.
type startConditions struct {
	Version          string          `json:"sanctum_version"`
	ReadOnlyMount    bool            `json:"read_only_mount"`
	Mount            string          `json:"mount"`
	MountCheckWaived bool            `json:"mount_check_waived"`
	Waiver           string          `json:"waiver,omitempty"`
	Confinement      *confine.Status `json:"confinement,omitempty"`
}

func conditionsOf(s *settings.Settings) startConditions {
	writable, detail, err := confine.WritableMount(s.CasesRoot)
	if err != nil {
		writable, detail = true, "the mount could not be checked: "+err.Error()
	}
	c := startConditions{Version: version.String(), ReadOnlyMount: !writable, Mount: detail, MountCheckWaived: s.SkipMountCheck}
	if s.SkipMountCheck {
		c.Waiver = settings.SkipMountCheck + "=1"
	}
	return c
}
