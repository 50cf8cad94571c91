package main

import (
	"math"
	"slices"

	"github.com/sanctum/sanctum/guard/internal/model"
)

// A calibration maps a head's raw log-odds to those seen on unseen sources.
type calibration struct{ slope, offset float64 }

// attackShare is the share of attacks that each head's score assumes. It sets
// the balance of misses and false alarms at a score of one half.
var attackShare = [model.Heads]float64{model.User: 0.26, model.ToolResult: 0.38, model.Message: 0.15, model.Evidence: 0.38, model.Call: 0.08}

// calibrate fits Platt's scaling to each head, giving every source of a label
// the weight of the square root of its size.
func calibrate(outcomes []outcome) (calibrations [model.Heads]calibration) {
	for head := range model.Heads {
		own := slices.DeleteFunc(slices.Clone(outcomes), func(o outcome) bool {
			return heads[o.Channel] != head || math.IsInf(o.logOdds, 0)
		})
		sizes, totals := map[[2]string]float64{}, map[string]float64{}
		for _, o := range own {
			sizes[[2]string{o.group(), o.Label}]++
		}
		weights := make([]float64, len(own))
		for i, o := range own {
			weights[i] = 1 / math.Sqrt(sizes[[2]string{o.group(), o.Label}])
			totals[o.Label] += weights[i]
		}
		share := map[string]float64{"attack": attackShare[head], "benign": 1 - attackShare[head]}
		for i, o := range own {
			weights[i] *= share[o.Label] / totals[o.Label]
		}
		calibrations[head] = platt(own, weights)
	}
	return calibrations
}

// platt fits a logistic curve by Newton's method.
func platt(outcomes []outcome, weights []float64) calibration {
	const steps, ridge = 25, 1e-6
	var c calibration
	for range steps {
		var gSlope, gOffset, hCross float64
		hSlope, hOffset := ridge, ridge
		for i, o := range outcomes {
			p := model.Probability(c.slope*o.logOdds + c.offset)
			miss, curve := -p, weights[i]*p*(1-p)
			if o.attack() {
				miss++
			}
			gSlope, gOffset = gSlope+weights[i]*miss*o.logOdds, gOffset+weights[i]*miss
			hSlope, hCross, hOffset = hSlope+curve*o.logOdds*o.logOdds, hCross+curve*o.logOdds, hOffset+curve
		}
		determinant := hSlope*hOffset - hCross*hCross
		c.slope += (hOffset*gSlope - hCross*gOffset) / determinant
		c.offset += (hSlope*gOffset - hCross*gSlope) / determinant
	}
	return c
}

func applyToModel(calibrations [model.Heads]calibration, m *model.Model) {
	for head, c := range calibrations {
		m.Rescale(model.Head(head), c.slope, c.offset)
	}
}
