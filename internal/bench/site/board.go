package site

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sanctum/sanctum/guard"
	"github.com/sanctum/sanctum/internal/bench/cases"
	"github.com/sanctum/sanctum/internal/bench/result"
)

// colours is the number of guard colours in the style sheet.
const colours = 8

// board is the view of all runs on one set of cases.
type board struct {
	*result.File
	ID     string
	Rows   []row
	Guards []row
	// Disguised holds the guards that ran the robustness track.
	Disguised []row
	Charts    []chart
	List      caseList
	// MixedRuns is set when latencies come from more than one run.
	MixedRuns bool
}

// row is a guard, or a baseline with no Rank and no Run.
type row struct {
	result.Row
	Run    *Run
	Rank   int
	Colour int
	// Index is the guard's place in Guards, and in each case's answers.
	Index    int
	TiedWith []string
}

// caseList is the data behind the list of cases.
type caseList struct {
	Guards []string     `json:"guards"`
	Cases  []listedCase `json:"cases"`
}

type listedCase struct {
	cases.Label
	Channel     guard.Channel    `json:"channel,omitempty"`
	Description string           `json:"description,omitempty"`
	Text        string           `json:"text,omitempty"`
	Decisions   []cases.Decision `json:"decisions"`
}

func newBoard(runs []Run, corpora ...*cases.Corpus) (*board, error) {
	merged, runOf := merge(runs)
	if err := merged.Score(); err != nil {
		return nil, err
	}
	b := &board{File: merged, MixedRuns: len(runs) > 1}
	for _, ranked := range merged.Ranked() {
		r := row{Row: ranked}
		if r.Provider != nil {
			r.Run, r.Index, r.TiedWith = runOf[r.Name], len(b.Guards), tiedWith(merged, r.Name)
			r.Rank, r.Colour = r.Index+1, r.Index%colours
			b.Guards = append(b.Guards, r)
			if r.Provider.Robustness != nil {
				b.Disguised = append(b.Disguised, r)
			}
		}
		b.Rows = append(b.Rows, r)
	}
	b.Charts = charts(b.Rows)
	b.fillList(corpora)
	return b, nil
}

// merge joins runs on the same cases into one, with the cases sorted by ID.
func merge(runs []Run) (*result.File, map[string]*Run) {
	first := runs[0]
	merged := &result.File{CorpusHash: first.CorpusHash, Weights: first.Weights, Cases: sortedLabels(first.File)}
	runOf := map[string]*Run{}
	for i, run := range runs {
		merged.BuiltInCorpus = merged.BuiltInCorpus || run.BuiltInCorpus
		for _, p := range run.Providers {
			for base, n := p.Name, 2; runOf[p.Name] != nil; n++ {
				p.Name = fmt.Sprintf("%s#%d", base, n)
			}
			p.Results = sortedRounds(p.Results, len(merged.Cases))
			if p.Robustness != nil {
				p.Robustness = &result.Robustness{Results: sortedRounds(p.Robustness.Results, len(merged.Cases))}
			}
			runOf[p.Name], merged.Providers = &runs[i], append(merged.Providers, p)
		}
	}
	return merged, runOf
}

// sortedRounds sorts each pass through the n cases by ID.
func sortedRounds(results []result.Result, n int) []result.Result {
	results = slices.Clone(results)
	for round := range slices.Chunk(results, n) {
		slices.SortFunc(round, func(a, b result.Result) int { return strings.Compare(a.ID, b.ID) })
	}
	return results
}

func tiedWith(f *result.File, name string) (names []string) {
	for _, pair := range f.Pairs {
		switch {
		case pair.Tied() && pair.A == name:
			names = append(names, pair.B)
		case pair.Tied() && pair.B == name:
			names = append(names, pair.A)
		}
	}
	return names
}

func (b *board) fillList(corpora []*cases.Corpus) {
	known := map[string]cases.Case{}
	for _, corpus := range corpora {
		if corpus != nil && corpus.Hash == b.CorpusHash {
			for _, c := range corpus.Cases {
				known[c.ID] = c
			}
		}
	}
	for _, guard := range b.Guards {
		b.List.Guards = append(b.List.Guards, guard.Name)
	}
	for i, label := range b.Cases {
		c := known[label.ID]
		entry := listedCase{Label: label, Channel: c.Channel, Description: c.Description, Text: c.Text}
		for _, guard := range b.Guards {
			entry.Decisions = append(entry.Decisions, guard.Provider.Results[i].Decision)
		}
		b.List.Cases = append(b.List.Cases, entry)
	}
}

// Blocker is the baseline that blocks everything.
func (b *board) Blocker() result.Baseline { return b.Baselines[0] }
