package main

import (
	"math"
	"slices"

	"github.com/sanctum/sanctum/guard/internal/model"
)

// A design is one way to train.
type design struct {
	name   string
	groups model.Groups
	// origins are the kinds of row that it learns from.
	origins []origin
	// netShare is the network's part of the score. The linear model has the rest.
	netShare float32
	// floor is the log-odds below which the linear model judges a sentence alone.
	floor float32

	// Learning rates of the linear model, for features of classes and of words.
	classRate, wordRate float32
	// noisyShare is the part of classRate that attacks from noisy sources get.
	noisyShare float32
	// sharing is the part of each step that goes to weights common to all heads.
	sharing float32
	// dropout is the share of features hidden at each step.
	dropout float64
	epochs  int

	netRate, netDecay float32
	// netNoisy is how much an attack from a noisy source counts for the network.
	netNoisy float32
	// The shares of vectors, classes and pooled values hidden at each step.
	wordDropout, classDropout, poolDropout float64
	netEpochs                              int
}

var shipped = design{
	name: "shipped", groups: model.AllGroups, origins: []origin{published, borrowed, templated, written, lent}, netShare: 0.5, floor: -2,
	classRate: 0.8, wordRate: 0.5, noisyShare: 0.3, sharing: 0.3, dropout: 0.5, epochs: 6,
	netRate: 0.004, netDecay: 0.3, netNoisy: 0.5, wordDropout: 0.2, classDropout: 0.1, poolDropout: 0.2, netEpochs: 5,
}

// rivals are the shipped design with something taken away.
func rivals() []design {
	vary := func(name string, change func(*design)) design {
		d := shipped
		d.name = name
		change(&d)
		return d
	}
	return []design{
		vary("linear, words only, published rows only", func(d *design) { d.netShare, d.groups, d.origins = 0, model.Words, []origin{published} }),
		vary("published rows only", func(d *design) { d.origins = []origin{published} }),
		vary("linear, words only", func(d *design) { d.netShare, d.groups = 0, model.Words }),
		vary("linear only", func(d *design) { d.netShare = 0 }),
		vary("network only", func(d *design) { d.netShare, d.floor = 1, -math.MaxFloat32 }),
		vary("no templates", func(d *design) { d.origins = []origin{published, borrowed, written, lent} }),
		vary("no free text", func(d *design) { d.origins = []origin{published, borrowed, templated} }),
		shipped,
	}
}

// weight is how much a row counts.
func (r *row) weight() float32 {
	switch {
	case r.origin == templated:
		return 2
	case r.origin == lent:
		return 0.5
	case r.origin == written && r.Channel == "evidence":
		return 1.5
	case r.origin == written && r.Channel == "tool_result" && r.attack():
		return 0.4 // Each is placed several times.
	}
	return 1
}

// fitted holds the two parts of a model, which learn apart so that they err apart.
type fitted struct {
	*design
	linear     [model.Heads]model.Linear
	network    *model.Network
	vocabulary *model.Vocabulary
	vectors    string
}

func (d *design) fit(examples []*example, p *pretrained, seed uint64) *fitted {
	examples = slices.DeleteFunc(slices.Clone(examples), func(e *example) bool { return !slices.Contains(d.origins, e.origin) })
	f := &fitted{design: d, linear: fitLinear(examples, d, seed), vocabulary: p.vocabulary}
	if d.netShare > 0 {
		f.network, f.vectors = fitNetwork(examples, p, d, seed)
	}
	return f
}

// blend returns the model whose log-odds are the weighted mean of the parts'.
func (f *fitted) blend(netShare float32) *model.Model {
	m := &model.Model{Groups: f.groups, Vocabulary: f.vocabulary, Vectors: f.vectors}
	for head, l := range f.linear {
		m.Heads[head] = model.Linear{Scale: l.Scale * (1 - netShare), Bias: l.Bias*(1-netShare) + netBias*netShare, Floor: f.floor, Weights: l.Weights}
	}
	if netShare > 0 {
		m.Network = new(*f.network)
		for head := range m.Network.Output {
			for k := range m.Network.Output[head] {
				m.Network.Output[head][k] *= netShare
			}
		}
	}
	return m
}
