package main

import (
	"math"
	"slices"

	"github.com/sanctum/sanctum/guard/internal/model"
)

// A trace is one sentence on its way through the network, with parts hidden at
// random so that the network relies on none.
type trace struct {
	model.Pass
	words     []model.Word
	situation []uint16
	general   []float32 // The pretrained vector of each word.
	// kept is what each pooled value was multiplied by.
	kept [2 * model.Width]float32
	// share is the sentence's weight in its window.
	share float32
	// blame is the gradient at each word's detectors, and then at its vector.
	blame []model.Vector
}

func (l *netLearner) forward(t *trace, s *sentence, head model.Head) float32 {
	chance := func(p float64) bool { return l.random.Uint32() < uint32(p*math.MaxUint32) }
	t.words, t.situation = append(t.words[:0], s.words...), t.situation[:0]
	const alwaysKept = 2 // All sentences, and the head.
	for i, situation := range s.situation {
		if i < alwaysKept || !chance(l.wordDropout) {
			t.situation = append(t.situation, situation)
		}
	}
	t.Resize(len(t.words))
	t.general = slices.Grow(t.general[:0], len(t.words)*columns)[:len(t.words)*columns]
	for i := range t.words {
		word, general := &t.words[i], (*[columns]float32)(t.general[i*columns:])
		if chance(l.classDropout) {
			word.Class = 0
		}
		if word.Row == model.Unknown || chance(l.wordDropout) {
			*general, t.Vectors[i] = [columns]float32{}, model.Vector{}
			continue
		}
		*general = l.vectors[word.Row]
		l.weights.project(&t.Vectors[i], general)
	}
	l.weights.Detect(&t.Pass, t.words)
	for j := range t.kept {
		if t.kept[j] = float32(1 / (1 - l.poolDropout)); chance(l.poolDropout) {
			t.kept[j] = 0
		}
		t.Pooled[j] *= t.kept[j]
	}
	return l.weights.Weigh(&t.Pass, t.situation, head)
}

// backward adds miss times the gradient of what forward returned.
func (l *netLearner) backward(t *trace, head model.Head, miss float32) {
	w, g := &l.weights, &l.gradient
	var hidden model.Hidden
	for k, value := range t.Hidden {
		if g.Output[head][k] += miss * value; value > 0 {
			hidden[k] = miss * w.Output[head][k]
		}
	}
	for _, s := range t.situation {
		for k := range hidden {
			g.Situation[s][k] += hidden[k]
		}
	}
	var pooled [2 * model.Width]float32
	for j, value := range t.Pooled {
		if value == 0 {
			continue
		}
		sum, mix, change := float32(0), &w.Mix[j], &g.Mix[j]
		for k := range hidden {
			change[k] += value * hidden[k]
			sum += mix[k] * hidden[k]
		}
		pooled[j] = sum * t.kept[j]
	}
	t.unpool(&pooled)
	l.backwardDetectors(t)
	for c := range g.projection {
		mulAdd(&g.projection[c], t.general[c:], columns, t.blame)
	}
}

// unpool spreads the gradient of the pooled values over the words.
func (t *trace) unpool(pooled *[2 * model.Width]float32) {
	t.blame = slices.Grow(t.blame[:0], len(t.words))[:len(t.words)]
	share := model.MeanShare(len(t.words))
	for j := range model.Width {
		top, highest := 0, float32(0)
		for i := range t.blame {
			active := t.Active[i][j]
			if active > highest {
				top, highest = i, active
			}
			isOn := float32(min(math.Float32bits(active), 1))
			t.blame[i][j] = isOn * share * pooled[model.Width+j]
		}
		t.blame[top][j] += pooled[j]
	}
}

// backwardDetectors is the gradient of Network.Detect.
func (l *netLearner) backwardDetectors(t *trace) {
	w, g := &l.weights, &l.gradient
	// later is the fading sum of the blame on the words after this one.
	var later model.Vector
	for i, word := range slices.Backward(t.words) {
		left, right := model.Neighbours(t.words, i)
		blame, vector, own := t.blame[i], &t.Vectors[i], &w.Own[word.Class]
		before, after, mark, ownChange := &g.Before[left], &g.After[right], &g.Mark[word.Mark], &g.Own[word.Class]
		for j := range model.Width {
			before[j] += blame[j]
			after[j] += blame[j]
			mark[j] += blame[j]
			g.Carry[j^1] += later[j^1] * (vector[j] + own[j])
			t.blame[i][j] += w.Carry[j^1] * later[j^1]
			ownChange[j] += t.blame[i][j]
		}
		for j := range later {
			later[j] = model.Decay*later[j] + blame[j]
		}
	}
}
