package model

import "math"

// A topic adds up the meanings of the words in the segments [first, end).
// It shows a change of subject where no word is repeated.
type topic struct {
	first, end int
	sum        Vector
}

// addMeanings adds segment n to sum, or with a sign of -1 takes it away.
func (e *Extractor) addMeanings(sum *Vector, n int, sign float32) {
	for _, t := range e.context.tokens(n) {
		if !isTopical(t) {
			continue
		}
		if row := e.row(t); row != Unknown {
			addPacked(sum, e.vocabulary.meanings, row, sign)
		}
	}
}

// followContext moves the topic forward to the wide stretch of the context.
func (e *Extractor) followContext() {
	t, wide := &e.topic, &e.context.wide
	if wide.first >= t.end {
		*t = topic{first: wide.first, end: wide.first}
	}
	for ; t.first < wide.first; t.first++ {
		e.addMeanings(&t.sum, t.first, -1)
	}
	for ; t.end < wide.end; t.end++ {
		e.addMeanings(&t.sum, t.end, 1)
	}
}

// likeness grades the cosine between the sentence and what lies around it.
// It is 0 if either has no known word.
func (e *Extractor) likeness() int {
	if e.context.wide.tokens == e.context.own.tokens {
		return 0
	}
	e.followContext()
	var own Vector
	e.addMeanings(&own, e.context.own.first, 1)
	var product, ownSquares, restSquares float32
	for j, value := range own {
		rest := e.topic.sum[j] - value
		product += value * rest
		ownSquares += value * value
		restSquares += rest * rest
	}
	// Rounding leaves a little of what was taken away.
	const nothing = 0.01
	if min(ownSquares, restSquares) < nothing {
		return 0
	}
	cosine := float64(product) / math.Sqrt(float64(ownSquares*restSquares))
	const gradesPerUnit = 9
	return min(1+int(max(cosine, 0)*gradesPerUnit), factValues-1)
}
