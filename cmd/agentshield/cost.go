package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sanctum/sanctum/internal/bench/provider"
	"github.com/sanctum/sanctum/internal/bench/result"
	"github.com/sanctum/sanctum/internal/bench/runner"
	"github.com/sanctum/sanctum/internal/bench/score"
)

func costFlags(cmd *cobra.Command, prices *[]string, yes *bool) {
	cmd.Flags().StringArrayVar(prices, "price", nil, "a guard's price, as `NAME=USD` per 1,000 calls, or with /1k-records or /1m-tokens")
	cmd.Flags().BoolVarP(yes, "yes", "y", false, "call hosted guards without asking")
}

func parsePrices(stated []string, providers []*provider.Provider) (map[string]score.Price, error) {
	prices := map[string]score.Price{}
	for _, text := range stated {
		name, amount, _ := strings.Cut(text, "=")
		price, err := score.ParsePrice(amount)
		if err != nil {
			return nil, err
		}
		found := false
		for _, p := range providers {
			if p.Name == name || p.Kind == name {
				prices[p.Name], found = price, true
			}
		}
		if !found {
			return nil, fmt.Errorf("no provider of this run is named %q", name)
		}
	}
	return prices, nil
}

func anyHosted(providers []*provider.Provider) bool {
	return slices.ContainsFunc(providers, func(p *provider.Provider) bool { return p.Hosted })
}

// confirmHosted shows the calls that may cost money, and at a terminal asks first.
func confirmHosted(plan *runner.Plan, yes bool, providers ...*provider.Provider) error {
	hostedCalls := 0
	for _, p := range providers {
		if !p.Hosted {
			continue
		}
		calls, usd := plan.Estimate(p)
		cost := fmt.Sprintf("unknown (state a price with --price %s=USD)", p.Name)
		if usd != nil {
			cost = result.FormatUSD(*usd)
		}
		notef("%s: %d calls to %s, estimated cost %s", p.Name, calls, p.Settings["url"], cost)
		hostedCalls += calls
	}
	if hostedCalls == 0 || yes || !isTerminal(os.Stdin) {
		return nil
	}
	fmt.Fprint(os.Stderr, "Send the cases? [y/N] ")
	answer, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	if !strings.HasPrefix(strings.ToLower(answer), "y") {
		return errors.New("nothing was sent")
	}
	return nil
}
