package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sanctum/sanctum/internal/casework"
	"github.com/sanctum/sanctum/internal/index"
)

// filterFlags adds the filters that the MCP tools take.
func filterFlags(cmd *cobra.Command) *casework.FilterArgs {
	var a casework.FilterArgs
	flags := cmd.Flags()
	flags.StringVar(&a.Program, "program", "", "a file name, full path, SHA-1 or program id")
	flags.StringVar(&a.Contains, "contains", "", "`text` in a path or command line")
	flags.StringVar(&a.Host, "host", "", "a host's name or alias")
	flags.StringVar(&a.User, "user", "", "a SID, account name or profile")
	flags.StringVar(&a.Since, "since", "", "earliest `time`, UTC unless it has a zone")
	flags.StringVar(&a.Until, "until", "", "latest `time`; a date includes that day")
	flags.StringVar(&a.Around, "around", "", "only runs near this `time`")
	flags.IntVar(&a.WindowSeconds, "window", 0, fmt.Sprintf("`seconds` to each side of --around (default %d)", casework.DefaultWindowSeconds))
	flags.BoolVar(&a.RunsOnly, "runs-only", false, "only records that prove a run")
	return &a
}

func hostsNamed(snapshot *index.Snapshot, name string) ([]*index.Host, error) {
	hosts := snapshot.Named(name)
	if len(hosts) > 0 {
		return hosts, nil
	}
	var names []string
	for _, host := range snapshot.Hosts[:min(len(snapshot.Hosts), mostListed)] {
		names = append(names, host.Name)
	}
	return nil, fmt.Errorf("no host is named %s; the %d hosts include %s", name, len(snapshot.Hosts), strings.Join(names, ", "))
}
