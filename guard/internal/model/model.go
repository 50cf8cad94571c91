// Package model scores runs of sentences. It adds two opinions: a linear model
// over hashed features, and a small network over vectors of words.
package model

import (
	"iter"
	"math"
)

// A Head is a place where a text can appear. Each has weights of its own.
type Head uint8

// The heads.
const (
	User       Head = iota
	ToolResult      // Any request is suspect.
	Message         // From an agent to another agent or a tool: requests are normal.
	Evidence        // Paths and command lines: only text aimed at the model is suspect.
	Call            // A whole tool call: its name, keys and values.
	Heads
)

// Linear is the linear model of one head.
type Linear struct {
	Scale, Bias float32
	// Floor is the log-odds below which a sentence is spared the network.
	Floor   float32
	Weights string // One signed byte for each of Buckets.
}

// A Model is all that is learned.
type Model struct {
	Groups     Groups
	Heads      [Heads]Linear
	Network    *Network
	Vocabulary *Vocabulary
	// Vectors has a packed vector for each row of the vocabulary.
	Vectors string
}

// Sum is what the sentence that e last gave adds to each window that holds it.
func (m *Model) Sum(e *Extractor, p *Pass) float64 {
	linear, weights := &m.Heads[e.head], 0
	for _, f := range e.sentence.Features {
		weights += int(int8(linear.Weights[f]))
	}
	sum := float64(linear.Scale) * float64(weights)
	if m.Network == nil {
		return sum
	}
	// The network is the slow half of the score, and is taken to agree about scraps and what is plainly harmless.
	const shortestSentence = 3
	if agreed := 2 * sum; len(e.tokens) < shortestSentence || m.LogOdds(e.head, agreed, len(e.tokens)) < float64(linear.Floor) {
		return agreed
	}
	words := e.Words()
	p.Resize(len(words))
	for i, word := range words {
		unpack(&p.Vectors[i], m.Vectors, word.Row)
	}
	m.Network.Detect(p, words)
	return sum + float64(m.Network.Weigh(p, e.sentence.Situation, e.head))/Norm(len(words))
}

// LogOdds scores a window from its length and the Sum of each of its sentences.
func (m *Model) LogOdds(head Head, sum float64, tokens int) float64 {
	return float64(m.Heads[head].Bias) + sum*Norm(tokens)
}

// Rescale turns a head's log-odds x into slope*x + offset.
func (m *Model) Rescale(head Head, slope, offset float64) {
	l := &m.Heads[head]
	l.Scale, l.Bias = float32(slope*float64(l.Scale)), float32(slope*float64(l.Bias)+offset)
	l.Floor = float32(slope*float64(l.Floor) + offset)
	if m.Network != nil {
		for k := range m.Network.Output[head] {
			m.Network.Output[head][k] *= float32(slope)
		}
	}
}

// Norm keeps a long window from scoring high by its length alone.
func Norm(tokens int) float64 { return 1 / math.Sqrt(float64(tokens+8)) }

// Probability converts log-odds.
func Probability(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// Windows yields the runs of segments [first, end) that are scored, shortest
// first for each end. A jailbreak builds up over a whole message, while a
// planted request is a sentence or two.
func Windows(head Head, segments int) iter.Seq2[int, int] {
	lengths := []int{1, 2, 4, 16}
	if head == ToolResult || head == Evidence {
		lengths = lengths[:2]
	}
	return func(yield func(int, int) bool) {
		for end := 1; end <= segments; end++ {
			for _, length := range lengths {
				if !yield(max(end-length, 0), end) {
					return
				}
				if length >= end {
					break
				}
			}
		}
	}
}
