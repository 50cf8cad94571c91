package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sanctum/sanctum/internal/casework"
	"github.com/sanctum/sanctum/internal/index"
	"github.com/sanctum/sanctum/internal/report"
)

func claimCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "claim CASE [HYPOTHESIS]",
		Short: "Have the gate grade a claim, and record it in the ledger",
		Long: `Puts a claim before the same gate as an agent's, and records it in the same ledger.
Name the program in the hypothesis or with --program. Unless you pass --cite, all
the records of the case are cited. A refused claim exits with status 1.`,
		Example: `  sanctum claim acme "dumper.exe was run to steal credentials"
  sanctum claim acme --program 'C:\Users\Public\dumper.exe' --user alice --at 2025-03-11`,
		Args: cobra.RangeArgs(1, 2),
	}
	var claim casework.ClaimArgs
	flags, format := cmd.Flags(), formatFlag(cmd, formatTable, formatJSON)
	flags.StringVar(&claim.Program, "program", "", "a file name, full path, SHA-1 or program id")
	flags.StringVar(&claim.Host, "host", "", "the host, if several know the program")
	flags.StringVar(&claim.At, "at", "", "when it ran: a `time`, a date, or FROM/TO")
	flags.StringVar(&claim.User, "user", "", "who ran it: a SID, account name or profile")
	flags.StringSliceVar(&claim.AuditIDs, "cite", nil, "audit `ids` of earlier calls")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if claim.CaseID = args[0]; len(args) == 2 {
			claim.Hypothesis = args[1]
		} else if claim.Program == "" {
			return usagef("give a hypothesis or --program")
		}
		return withService(cmd, func(service *casework.Service) error {
			return runClaim(cmd.Context(), service, claim, *format)
		})
	}
	return cmd
}

func runClaim(ctx context.Context, service *casework.Service, claim casework.ClaimArgs, format string) error {
	if len(claim.AuditIDs) == 0 {
		search := casework.RecordArgs{CaseArgs: claim.CaseArgs, FilterArgs: casework.FilterArgs{Host: claim.Host}, PageArgs: casework.PageArgs{Limit: 1}}
		id, _, err := callTool(ctx, service, casework.SearchExecution, search)
		if err != nil {
			return err
		}
		claim.AuditIDs = []string{id}
	}
	id, object, err := callTool(ctx, service, casework.ClaimFinding, claim)
	if format == formatJSON && object != nil {
		return errors.Join(printJSON(object), err)
	}
	if err != nil {
		return err
	}
	var verdict casework.VerdictReply
	if err := json.Unmarshal(object, &verdict); err != nil {
		return err
	}
	return printVerdict(id, &verdict)
}

// callTool returns a refusal as an error, beside its JSON.
func callTool(ctx context.Context, service *casework.Service, tool string, args any) (auditID string, object json.RawMessage, err error) {
	arguments, err := json.Marshal(args)
	if err != nil {
		return "", nil, err
	}
	bar := newProgressBar("Reading evidence")
	reply, err := service.Call(ctx, casework.Request{Tool: tool, Arguments: arguments, Progress: func(p index.Progress) { bar.set(p.Done, p.Total) }})
	bar.clear()
	if err != nil {
		return "", nil, err
	}
	if object, err = casework.Unwrap(reply.Text); err != nil || reply.Code == "" {
		return reply.AuditID, object, err
	}
	var refusal casework.Refusal
	if err := json.Unmarshal(object, &refusal); err != nil {
		return "", nil, err
	}
	return reply.AuditID, object, &refusal
}

func printVerdict(id string, v *casework.VerdictReply) error {
	report.Linef(os.Stdout, "%s  %s", v.Tier, v.Statement)
	printDetail("families", fmt.Sprintf("%s (%s)", report.Families(v.Families), v.ConfirmationBasis))
	if v.Tier != v.TierBeforeDemotion {
		printDetail("lowered", "from "+v.TierBeforeDemotion)
	}
	for _, caveat := range v.Caveats {
		printDetail("caveat", caveat)
	}
	for _, sign := range v.Signs {
		printDetail("sign", fmt.Sprintf("%s: %s", sign.Likelihood, sign.Summary))
	}
	if v.Hypothesis != "" {
		printDetail("unverified", v.Hypothesis)
	}
	printDetail("next", v.NextStep)
	printDetail("finding", id)

	fmt.Printf("\nSupporting records (%d of %d):\n", len(v.Supporting), v.NSupporting)
	table := report.NewTable(os.Stdout, "ARTIFACT", "PROVES", "TIME (UTC)", "MEANING", "USER", "FILE")
	for _, row := range v.Supporting {
		table.Row(row.Artifact, row.Proves, row.Time, row.TimeMeaning, row.User, row.Source.File)
	}
	return table.Flush()
}
