package provider

import (
	"context"

	"github.com/sanctum/sanctum/guard"
)

var guardKind = kind{name: "guard", about: "the built-in guard", options: []string{"threshold"}, setup: setupGuard}

func setupGuard(p *Provider, o options) error {
	threshold, err := o.threshold(guard.DefaultThreshold)
	if err != nil {
		return err
	}
	g, err := guard.New(guard.Options{Threshold: threshold})
	if err != nil {
		return err
	}
	p.stateless(func(_ context.Context, in Input) (Verdict, error) {
		found, err := g.Scan(in.Text, in.Channel)
		return Verdict{Block: found.Decision == guard.Block, Score: &found.Score, Version: guard.Version}, err
	})
	return nil
}
