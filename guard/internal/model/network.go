package model

import (
	"math"

	"github.com/sanctum/sanctum/guard/internal/matrix"
)

// The sizes of the network.
const (
	Width     = 64  // Values for each word.
	Detectors = 128 // Patterns that are looked for in each run of five words.
	Units     = 128 // Values for each sentence.
)

// A Word is a token as the network sees it.
type Word struct {
	Row   int32
	Class uint8
	Mark  uint8 // What comes before it, whether it is quoted, and where else it is used.
}

// A Layer multiplies each row of its input by Weights, and adds Bias.
type Layer struct{ Weights, Bias matrix.Matrix }

func newLayer(inputs, outputs int) Layer {
	return Layer{matrix.New(inputs, outputs), matrix.New(1, outputs)}
}

func (l *Layer) apply(output *matrix.Matrix, input matrix.Matrix) {
	output.Reset(input.Rows, l.Bias.Columns)
	for i := range output.Rows {
		copy(output.Row(i), l.Bias.Values)
	}
	matrix.AddProduct(*output, input, l.Weights)
}

// A Network scores a sentence from the vectors of its words. One convolution
// adjusts each word by its neighbours, a second looks for patterns in the
// result, and a hidden layer weighs what was found.
type Network struct {
	Class, Mark           matrix.Matrix // Added to a word's vector.
	Adjust, Detect, Weigh Layer
	Situation             matrix.Matrix // Added to the hidden layer.
	Output                matrix.Matrix // A row for each head.
}

// NewNetwork returns a network of zeros.
func NewNetwork() *Network {
	return &Network{
		Class: matrix.New(math.MaxUint8+1, Width), Mark: matrix.New(marks, Width),
		Adjust: newLayer(3*Width, Width), Detect: newLayer(3*Width, Detectors), Weigh: newLayer(Detectors+Width, Units),
		Situation: matrix.New(situations, Units), Output: matrix.New(int(Heads), Units),
	}
}

// Tables returns every weight of n, in place.
func (n *Network) Tables() [][]float32 {
	tables := [][]float32{n.Class.Values, n.Mark.Values, n.Situation.Values, n.Output.Values}
	for _, layer := range []Layer{n.Adjust, n.Detect, n.Weigh} {
		tables = append(tables, layer.Weights.Values, layer.Bias.Values)
	}
	return tables
}

// A Pass holds what the network computes for one sentence. It can be reused.
type Pass struct {
	// Words is the input and Phrases is the words as adjusted. Each has a row
	// for each word, between two rows of zeros.
	Words, Phrases matrix.Matrix
	// Changes and Found are the outputs of the two convolutions.
	Changes, Found matrix.Matrix
	// Pooled is the most that each detector found, and then the mean of Phrases.
	Pooled, Hidden matrix.Matrix
}

// Start makes room for a sentence, and returns where its vectors go.
func (p *Pass) Start(words int) matrix.Matrix {
	p.Words.Reset(words+2, Width)
	p.Phrases.Reset(words+2, Width)
	p.Pooled.Reset(1, Detectors+Width)
	return p.Words.Inner()
}

// Read fills Pooled, once the vectors of the words are in place.
func (n *Network) Read(p *Pass, words []Word) {
	for i, word := range words {
		vector, class, mark := (*Vector)(p.Words.Row(i+1)), (*Vector)(n.Class.Row(int(word.Class))), (*Vector)(n.Mark.Row(int(word.Mark)))
		for j := range vector {
			vector[j] += class[j] + mark[j]
		}
	}
	n.Adjust.apply(&p.Changes, p.Words.Triples())
	most, mean := p.Pooled.Values[:Detectors], p.Pooled.Values[Detectors:]
	for i := range words {
		// A phrase starts as zeros, so it takes only the changes above zero.
		phrase := p.Phrases.Row(i + 1)
		matrix.Raise(phrase, p.Changes.Row(i))
		matrix.AddScaled(phrase, p.Words.Row(i+1), 1)
		matrix.AddScaled(mean, phrase, MeanShare(len(words)))
	}
	n.Detect.apply(&p.Found, p.Phrases.Triples())
	for i := range words {
		matrix.Raise(most, p.Found.Row(i))
	}
}

// MeanShare is the weight of one word in the mean of a sentence.
func MeanShare(words int) float32 { return 2 / float32(words+2) }

// Judge fills Hidden from Pooled, and returns the sentence's log-odds without a bias.
func (n *Network) Judge(p *Pass, situation []uint8, head Head) (logOdds float32) {
	n.Weigh.apply(&p.Hidden, p.Pooled)
	hidden := p.Hidden.Values
	for _, fact := range situation {
		matrix.AddScaled(hidden, n.Situation.Row(int(fact)), 1)
	}
	for k, weight := range n.Output.Row(int(head)) {
		hidden[k] = matrix.Larger(hidden[k], 0)
		logOdds += weight * hidden[k]
	}
	return logOdds
}
