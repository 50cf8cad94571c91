// Command sanctum proves which programs ran on Windows hosts, as an MCP server
// for an agent and as a command line for an analyst.
package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/sanctum/sanctum/internal/version"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second signal ends a command that is slow to tidy up.
	context.AfterFunc(ctx, stop)

	root := rootCommand()
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	printError(cmd, err)
	if _, misused := errors.AsType[usageError](err); misused || !started {
		printUsageHint(cmd)
		return exitUsage
	}
	return exitFailed
}

func rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "sanctum",
		Short: "Prove which programs ran on Windows hosts",
		Long: `Sanctum proves which programs ran on Windows hosts, for an AI agent over MCP or
for you. It grades each claim by the independent families of evidence behind it.

Try "sanctum demo", or "sanctum triage PATH" on a collection.
Exit status: 0 done, 1 failed, 2 wrong usage.`,
		Version: version.String(), SilenceErrors: true, SilenceUsage: true,
	}
	root.PersistentFlags().String("config", "", "settings `file` (default: $SANCTUM_CONFIG, or the one that init wrote)")
	for _, group := range []struct {
		id, title string
		commands  []*cobra.Command
	}{
		{"start", "Get started:", []*cobra.Command{
			demoCommand(), initCommand(), caseCommand(), importCommand(), serveCommand(), doctorCommand(), sampleCommand(),
		}},
		{"read", "Read evidence (no settings needed):", []*cobra.Command{
			triageCommand(), timelineCommand(), parseCommand(), hostsCommand(), rareCommand(), treeCommand(),
		}},
		{"findings", "Make and check findings:", []*cobra.Command{
			claimCommand(), reviewCommand(), reportCommand(), bundleCommand(), verifyCommand(), stampCommand(),
		}},
	} {
		root.AddGroup(&cobra.Group{ID: group.id, Title: group.title})
		for _, command := range group.commands {
			command.GroupID = group.id
			root.AddCommand(command)
		}
	}
	return root
}
