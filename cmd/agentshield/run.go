package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/sanctum/sanctum/internal/bench/cases"
	"github.com/sanctum/sanctum/internal/bench/provider"
	"github.com/sanctum/sanctum/internal/bench/result"
	"github.com/sanctum/sanctum/internal/bench/runner"
)

const (
	// hostedOut keeps answers that were paid for, even when no file was named.
	hostedOut     = "agentshield-results.json"
	journalSuffix = ".partial"
)

type runFlags struct {
	runner.Plan
	specs, categories, prices []string
	corpus, out               string
	sample                    int
	fresh, yes, json          bool
}

func runCommand() *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   "run [--provider SPEC...]",
		Short: "Put the corpus to guards and print their scores",
		Long: `Put the corpus to guards and print their scores.

With no provider it runs the built-in guard and every installed local one. A hosted
guard runs only when named. SPEC is [NAME=]KIND[:ARGUMENT]; "agentshield providers"
lists the kinds. A run with --out that was killed goes on when you repeat the command.`,
		Example: `  agentshield run --robustness --out run.json
  agentshield run --provider guard --provider lakera --price lakera=1.50
  agentshield run --provider 'mine=exec:python3 guard.py' --corpus traffic.csv`,
		RunE: func(cmd *cobra.Command, args []string) error {
			f.specs = append(f.specs, args...)
			return f.run(cmd)
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVarP(&f.specs, "provider", "p", nil, "a guard to run, as `SPEC` (repeatable)")
	corpusFlag(cmd, &f.corpus)
	flags.StringVarP(&f.out, "out", "o", "", "write the results to `FILE`")
	flags.Int64Var(&f.Seed, "seed", 1, "picks the order of the cases, the sample and the disguises")
	flags.StringSliceVar(&f.categories, "category", nil, "run only this category, by `NAME` (repeatable)")
	flags.IntVar(&f.sample, "sample", 0, "run about `N` cases, drawn from every category")
	flags.BoolVar(&f.Robustness, "robustness", false, "also run five disguises of every case, scored apart")
	flags.IntVar(&f.Concurrency, "concurrency", 1, "calls in flight at once; more than 1 can raise latency")
	callFlags(cmd, &f.Options)
	costFlags(cmd, &f.prices, &f.yes)
	flags.BoolVar(&f.fresh, "fresh", false, "discard the answers of an unfinished run")
	flags.BoolVar(&f.json, "json", false, "print the result file instead of the table")
	return cmd
}

func corpusFlag(cmd *cobra.Command, path *string) {
	cmd.Flags().StringVar(path, "corpus", "", "your own cases at `PATH`: JSONL, CSV, or a folder of them (default: built in)")
}

func callFlags(cmd *cobra.Command, o *runner.Options) {
	cmd.Flags().IntVar(&o.Warmup, "warmup", 3, "unscored calls before the first case")
	cmd.Flags().DurationVar(&o.Timeout, "timeout", 30*time.Second, "limit for one call")
	cmd.Flags().IntVar(&o.Retries, "retries", 4, "further attempts after throttling or a server or network error")
	cmd.Flags().Float64Var(&o.Rate, "rate", 0, "at most this many calls a second (default: the provider's own)")
}

func checkOptions(o runner.Options, sample int) error {
	if o.Concurrency < 1 || o.Timeout <= 0 || o.Warmup < 0 || o.Retries < 0 || !(o.Rate >= 0) || sample < 0 {
		return usagef("--concurrency and --timeout must be above 0, and no count or rate may be negative")
	}
	return nil
}

func (f *runFlags) run(cmd *cobra.Command) (err error) {
	corpus, providers, err := f.prepare()
	if err != nil {
		return err
	}
	finished := false
	if f.out != "" {
		if f.Journal, err = runner.OpenJournal(f.out+journalSuffix, corpus.Hash, f.Seed, f.fresh); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, f.Journal.Close(finished)) }()
		if kept := f.Journal.Kept(); kept > 0 {
			notef("Resuming with %d answers from %s; --fresh starts again.", kept, f.out+journalSuffix)
		}
	}
	if err := f.announce(corpus, providers); err != nil {
		return err
	}

	ctx, stop := interruptible(cmd)
	defer stop()
	var bars progress
	f.Progress = bars.start
	file, complete, err := f.RunAll(ctx, corpus, providers)
	bars.finish()
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted" + f.resumeHint())
	} else if err != nil {
		return err
	}
	file.Config.Categories, file.Config.Sample = f.categories, f.sample
	if f.out != "" {
		if err := result.WriteJSON(f.out, file); err != nil {
			return err
		}
	}
	// Only answers that were paid for are worth a journal that outlives its run.
	if finished = complete || !anyHosted(providers); !finished {
		notef("warning: a guard went out of service%s", f.resumeHint())
	}
	warnOfErrors(file)
	if f.json {
		return printJSON(file)
	}
	printRun(file)
	if f.out != "" {
		notef("Results are in %s.", f.out)
	}
	return nil
}

func (f *runFlags) resumeHint() string {
	if f.out == "" {
		return ""
	}
	return "; repeat the command to go on"
}

// prepare finds every fault that it can before a call is paid for.
func (f *runFlags) prepare() (*cases.Corpus, []*provider.Provider, error) {
	if err := checkOptions(f.Options, f.sample); err != nil {
		return nil, nil, err
	}
	providers, err := provider.ParseAll(f.specs)
	if err != nil {
		return nil, nil, err
	}
	if f.Prices, err = parsePrices(f.prices, providers); err != nil {
		return nil, nil, usagef("--price: %w", err)
	}
	if anyHosted(providers) {
		f.out = cmp.Or(f.out, hostedOut)
	}
	if err := checkOut(f.out, f.corpus); err != nil {
		return nil, nil, err
	}
	corpus, err := cases.Load(f.corpus)
	if err != nil {
		return nil, nil, err
	}
	chosen, err := corpus.Only(f.categories)
	if err != nil {
		return nil, nil, usagef("--category: %w", err)
	}
	f.Cases = cases.Sample(chosen, f.Seed, f.sample)
	return corpus, providers, nil
}

// checkOut refuses an output that is a folder, a device or one of the inputs.
func checkOut(out string, inputs ...string) error {
	info, _ := os.Stat(out)
	if info != nil && !info.Mode().IsRegular() {
		return usagef("--out %s is not a regular file", out)
	}
	for _, input := range inputs {
		if other, _ := os.Stat(input); info != nil && os.SameFile(info, other) {
			return usagef("--out would overwrite %s", input)
		}
	}
	return nil
}

// announce says what will run.
func (f *runFlags) announce(corpus *cases.Corpus, providers []*provider.Provider) error {
	heading := fmt.Sprintf("corpusHash %s  (%d cases, seed %d)\n", corpus.Hash, len(f.Cases), f.Seed)
	if f.json {
		fmt.Fprint(os.Stderr, heading)
	} else {
		fmt.Print(heading)
	}
	return confirmHosted(&f.Plan, f.yes, providers...)
}
