package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sanctum/sanctum/internal/casework"
	"github.com/sanctum/sanctum/internal/report"
)

// A usageError is a fault in how a command was called.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// renamedArguments are the tools' arguments whose flags have another name.
var renamedArguments = map[string]string{"audit_ids": "cite", "window_seconds": "window"}

// printError indents all lines but the first, so that evidence text cannot pose as a message.
func printError(cmd *cobra.Command, err error) {
	lines := strings.FieldsFunc(strings.TrimSpace(err.Error()), func(r rune) bool { return r == '\n' })
	if refusal, ok := errors.AsType[*casework.Refusal](err); ok {
		lines = append(lines, remedies(cmd, refusal)...)
	}
	prefix := "sanctum: "
	for _, line := range lines {
		report.Linef(os.Stderr, "%s%s", prefix, strings.TrimPrefix(line, "\t"))
		prefix = "  "
	}
}

// remedies gives a refusal's candidates, or else the argument at fault, as flags.
func remedies(cmd *cobra.Command, refusal *casework.Refusal) (lines []string) {
	for _, c := range refusal.Candidates {
		lines = append(lines, fmt.Sprintf("--program %s --host %s  %s (%s)", c.ProgramID, c.Host, c.Path, report.Families(c.Families)))
	}
	if flag := cmd.Flag(cmp.Or(renamedArguments[refusal.Argument], refusal.Argument)); flag != nil && lines == nil {
		lines = []string{fmt.Sprintf("See --%s: %s", flag.Name, strings.ReplaceAll(flag.Usage, "`", ""))}
	}
	return lines
}

func printUsageHint(cmd *cobra.Command) {
	if !cmd.HasSubCommands() {
		fmt.Fprintln(os.Stderr, "Usage:", cmd.UseLine())
	}
	fmt.Fprintf(os.Stderr, "See `%s --help`.\n", cmd.CommandPath())
}
