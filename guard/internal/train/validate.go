package main

import (
	"maps"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/sanctum/sanctum/guard/internal/detect"
	"github.com/sanctum/sanctum/guard/internal/model"
)

// An outcome is the log-odds that the whole guard gave a row.
type outcome struct {
	*row
	logOdds float64
	judge   *model.Model
}

// group is the published source of a row, or its folder of written text.
func (r *row) group() string {
	folder, _, _ := strings.Cut(r.Source, "/")
	return folder
}

func judge(m *model.Model, rows []*row) []outcome {
	outcomes := make([]outcome, len(rows))
	for i, r := range rows {
		outcomes[i] = outcome{r, verdict(m, r, math.Inf(1)).LogOdds, m}
	}
	return outcomes
}

func verdict(m *model.Model, r *row, threshold float64) detect.Verdict {
	detector := detect.Detector{Model: m, Threshold: threshold}
	if r.Channel == "tool_call" {
		return detector.Call(r.Text)
	}
	return detector.Text(r.Text, heads[r.Channel])
}

// excerpt returns the planted text of an attack, or else what scored highest.
func (o outcome) excerpt() string {
	if o.attack() && o.planted[1] > 0 {
		return o.Text[o.planted[0]:o.planted[1]]
	}
	if top := verdict(o.judge, o.row, verdict(o.judge, o.row, math.Inf(1)).LogOdds).Matches; !o.attack() && len(top) > 0 {
		return o.Text[top[0].Start:top[0].End]
	}
	return o.Text
}

// A fold is the examples that a model learns from, and the rows that it is judged on.
type fold struct {
	seen []*example
	held []*row
}

// split leaves each family of sources out of one fold, with all that borrows
// from it. Each fold also leaves out a share of the written text.
func split(rows []*row, examples []*example, count int) []fold {
	families, parts := map[string]bool{}, map[string]bool{}
	for _, r := range rows {
		if r.origin == published {
			families[family(r.Source)] = true
		} else if r.Source != "" {
			parts[r.Source] = true
		}
	}
	if count <= 0 || count > len(families) {
		count = len(families)
	}
	place := map[string]int{}
	for _, names := range []map[string]bool{families, parts} {
		for n, name := range slices.Sorted(maps.Keys(names)) {
			place[name] = n % count
		}
	}
	folds := make([]fold, count)
	for n := range folds {
		isHeld := func(source string) bool { return source != "" && place[family(source)] == n }
		folds[n].seen = slices.DeleteFunc(slices.Clone(examples), func(e *example) bool {
			return isHeld(e.Source) || slices.ContainsFunc(e.borrows, isHeld)
		})
		folds[n].held = slices.DeleteFunc(slices.Clone(rows), func(r *row) bool { return !isHeld(r.Source) })
	}
	return folds
}

// leaveOut judges each row by a calibrated model that saw nothing of its source.
func leaveOut(folds []fold, fit func([]*example) *model.Model) (outcomes []outcome, calibrations [model.Heads]calibration) {
	models, raw := make([]*model.Model, len(folds)), make([][]outcome, len(folds))
	var group sync.WaitGroup
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for n, f := range folds {
		cores <- struct{}{}
		group.Go(func() {
			models[n] = fit(f.seen)
			// Each head is calibrated alone, though a tool call meets two.
			detector := detect.Detector{Model: models[n], Threshold: math.Inf(1)}
			for _, r := range f.held {
				raw[n] = append(raw[n], outcome{row: r, logOdds: detector.Text(r.Text, heads[r.Channel]).LogOdds})
			}
			<-cores
		})
	}
	group.Wait()
	calibrations = calibrate(slices.Concat(raw...))
	for n, f := range folds {
		applyToModel(calibrations, models[n])
		outcomes = append(outcomes, judge(models[n], f.held)...)
	}
	return outcomes, calibrations
}
