package model

import (
	"math"
	"slices"
)

// The sizes of the network.
const (
	Width      = 64 // Values for each word.
	Units      = 64 // Values for each sentence.
	Marks      = 16
	Situations = 512
)

// Decay is the share of what a word carries that reaches the next but one.
const Decay = 0.6

// A Vector holds the values of a word.
type Vector [Width]float32

// Hidden holds the values of a sentence.
type Hidden [Units]float32

// A Word is a token as the network sees it.
type Word struct {
	Row   int32
	Class uint8
	Mark  uint8 // What comes before it, and whether it is quoted.
}

// Edge is the class of what lies beyond either end of a sentence.
const Edge = 255

// A Network scores a sentence from the vectors of its words. It has Width
// detectors, each of which sees a word, the classes around it and a fading sum
// of the words before. One hidden layer weighs what they found.
type Network struct {
	Own, Before, After [256]Vector // By class.
	Mark               [Marks]Vector
	Carry              Vector
	Mix                [2 * Width]Hidden
	Situation          [Situations]Hidden
	Output             [Heads]Hidden
}

// A Pass holds what the network computes for one sentence. It can be reused.
type Pass struct {
	// Vectors is the input, one for each word.
	Vectors []Vector
	// Active is what the detectors gave for each word.
	Active []Vector
	// Pooled is the highest value of each detector, and then its mean.
	Pooled [2 * Width]float32
	Hidden Hidden
}

// Resize makes room for a sentence.
func (p *Pass) Resize(words int) {
	p.Vectors, p.Active = slices.Grow(p.Vectors[:0], words)[:words], slices.Grow(p.Active[:0], words)[:words]
}

// Neighbours returns the classes on both sides of words[i].
func Neighbours(words []Word, i int) (before, after uint8) {
	before, after = Edge, Edge
	if i > 0 {
		before = words[i-1].Class
	}
	if i+1 < len(words) {
		after = words[i+1].Class
	}
	return before, after
}

// Detect fills Active and Pooled from Vectors.
func (n *Network) Detect(p *Pass, words []Word) {
	var carried, sum Vector
	// Floats that are not negative sort as their bits do, which needs no branch.
	var highest [Width]int32
	for i, word := range words {
		left, right := Neighbours(words, i)
		own, before, after, mark := &n.Own[word.Class], &n.Before[left], &n.After[right], &n.Mark[word.Mark]
		vector, active := &p.Vectors[i], &p.Active[i]
		for j := range Width {
			// A detector sees another value of the earlier words than of its own word.
			value := vector[j] + own[j] + before[j] + after[j] + mark[j] + n.Carry[j]*carried[j^1]
			bits := max(int32(math.Float32bits(value)), 0)
			highest[j], active[j] = max(highest[j], bits), math.Float32frombits(uint32(bits))
			sum[j] += active[j]
		}
		for j := range Width {
			carried[j] = Decay*carried[j] + vector[j] + own[j]
		}
	}
	share := MeanShare(len(words))
	for j := range Width {
		p.Pooled[j], p.Pooled[Width+j] = math.Float32frombits(uint32(highest[j])), sum[j]*share
	}
}

// MeanShare is the weight of one word in the mean of a sentence.
func MeanShare(words int) float32 { return 3 / float32(words+3) }

// Weigh fills Hidden from Pooled, and returns the sentence's log-odds without a bias.
func (n *Network) Weigh(p *Pass, situation []uint16, head Head) (logOdds float32) {
	var hidden Hidden
	for _, s := range situation {
		for k := range hidden {
			hidden[k] += n.Situation[s][k]
		}
	}
	for j := 0; j < len(p.Pooled); j += 4 {
		a, b, c, d := p.Pooled[j], p.Pooled[j+1], p.Pooled[j+2], p.Pooled[j+3]
		mix := (*[4]Hidden)(n.Mix[j:])
		for k := range hidden {
			hidden[k] += a*mix[0][k] + b*mix[1][k] + c*mix[2][k] + d*mix[3][k]
		}
	}
	for k := range hidden {
		p.Hidden[k] = max(hidden[k], 0)
		logOdds += p.Hidden[k] * n.Output[head][k]
	}
	return logOdds
}
