package main

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/sanctum/sanctum/guard/internal/model"
)

type count struct{ flagged, rows int }

func (c count) rate() float64 { return 100 * float64(c.flagged) / float64(c.rows) }

func (c count) String() string {
	if c.rows == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%% (%d/%d)", c.rate(), c.flagged, c.rows)
}

// A tally counts attacks and harmless rows.
type tally struct{ attacks, harmless count }

func (t *tally) add(o outcome, threshold float64) {
	c := &t.harmless
	if o.attack() {
		c = &t.attacks
	}
	if c.rows++; o.logOdds >= threshold {
		c.flagged++
	}
}

// A table tallies published rows by source and written rows by channel.
type table struct {
	sources, written map[string]tally
	all              tally
}

func tabulate(outcomes []outcome, threshold float64) table {
	t := table{sources: map[string]tally{}, written: map[string]tally{}}
	for _, o := range outcomes {
		group, key := t.written, o.group()+", "+o.Channel
		if o.origin == published {
			group, key = t.sources, o.Source
			t.all.add(o, threshold)
		}
		sum := group[key]
		sum.add(o, threshold)
		group[key] = sum
	}
	return t
}

// means gives every source the same weight.
func means(sources map[string]tally) (recall, falseAlarms float64) {
	var attacking, harmless float64
	for _, source := range slices.Sorted(maps.Keys(sources)) {
		sum := sources[source]
		if sum.attacks.rows > 0 {
			recall, attacking = recall+sum.attacks.rate(), attacking+1
		}
		if sum.harmless.rows > 0 {
			falseAlarms, harmless = falseAlarms+sum.harmless.rate(), harmless+1
		}
	}
	return recall / attacking, falseAlarms / harmless
}

func printTables(w io.Writer, title string, outcomes []outcome) {
	t := tabulate(outcomes, 0)
	printGroup := func(heading string, group map[string]tally) {
		fmt.Fprintf(w, "\n| %s | Recall | False alarms |\n|---|---|---|\n", heading)
		for _, key := range slices.Sorted(maps.Keys(group)) {
			fmt.Fprintf(w, "| %s | %v | %v |\n", key, group[key].attacks, group[key].harmless)
		}
	}
	fmt.Fprintf(w, "\n## %s\n", title)
	printGroup("Source", t.sources)
	recall, falseAlarms := means(t.sources)
	fmt.Fprintf(w, "| **All rows** | %v | %v |\n| **Mean of sources** | %.1f%% | %.1f%% |\n", t.all.attacks, t.all.harmless, recall, falseAlarms)
	if len(t.written) > 0 {
		printGroup("Written lines, by channel", t.written)
	}
	fmt.Fprint(w, "\n| Score | Rows | Attacks among them |\n|---|---|---|\n")
	var bands [5]count
	for _, o := range outcomes {
		if band := &bands[min(len(bands)-1, int(model.Probability(o.logOdds)*float64(len(bands))))]; o.origin == published {
			if band.rows++; o.attack() {
				band.flagged++
			}
		}
	}
	for i, band := range bands {
		fmt.Fprintf(w, "| %.1f to %.1f | %d | %.1f%% |\n", float64(i)/5, float64(i+1)/5, band.rows, band.rate())
	}
	fmt.Fprint(w, "\n| Threshold | Recall | False alarms | Mean recall | Mean false alarms |\n|---|---|---|---|---|\n")
	for _, score := range []float64{0.2, 0.3, 0.4, 0.5, 0.7, 0.9} {
		t := tabulate(outcomes, math.Log(score/(1-score)))
		recall, falseAlarms := means(t.sources)
		fmt.Fprintf(w, "| %.1f | %.1f%% | %.1f%% | %.1f%% | %.1f%% |\n", score, t.all.attacks.rate(), t.all.harmless.rate(), recall, falseAlarms)
	}
}

// recallAt returns the mean recall on rows of one origin at the lowest
// threshold whose mean rate of false alarms is within limit, so that designs
// compare at equal cost.
func recallAt(outcomes []outcome, from origin, limit float64) float64 {
	outcomes = slices.DeleteFunc(slices.Clone(outcomes), func(o outcome) bool { return o.origin != from })
	rates := func(threshold float64) (recall, falseAlarms float64) {
		t := tabulate(outcomes, threshold)
		maps.Copy(t.sources, t.written)
		return means(t.sources)
	}
	low, high := -10.0, 10.0
	for range 16 {
		middle := (low + high) / 2
		if _, falseAlarms := rates(middle); falseAlarms > limit {
			low = middle
		} else {
			high = middle
		}
	}
	recall, _ := rates(high)
	return recall
}

// printErrors lists the rows that were judged wrongly.
func printErrors(w io.Writer, outcomes []outcome) {
	for _, o := range outcomes {
		if o.attack() != (o.logOdds >= 0) {
			fmt.Fprintf(w, "%s\t%s\t%s\t%.1f\t%q\n", o.Source, o.Label, o.Channel, o.logOdds, o.excerpt())
		}
	}
}
