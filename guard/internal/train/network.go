package main

import (
	"math"
	"math/rand/v2"
	"slices"
	"unsafe"

	"github.com/sanctum/sanctum/guard/internal/model"
)

// netWeights are the network's, and the projection that makes its word vectors
// from the pretrained ones.
type netWeights struct {
	model.Network
	projection [columns]model.Vector
}

func (w *netWeights) floats() []float32 {
	return unsafe.Slice(&w.Own[0][0], unsafe.Sizeof(*w)/unsafe.Sizeof(float32(0)))
}

func (w *netWeights) project(vector *model.Vector, general *[columns]float32) {
	*vector = model.Vector{}
	mulAdd(vector, general[:], 1, w.projection[:])
}

// A netLearner fits the network to the highest-scoring window of each text, by Adam.
type netLearner struct {
	*design
	*pretrained
	random                               *rand.Rand
	weights, gradient, momentum, squares netWeights
	steps, pending                       int
	rate                                 float32

	// recent holds the vectors of a short while ago, which are good enough to choose windows by.
	recent []model.Vector
	stale  []int // The step at which each is made again.
	pass   model.Pass
	sums   []float32
	traces []*trace
}

// netBias is fixed, since the hidden layer has a bias for each head.
const netBias = -2

func fitNetwork(examples []*example, p *pretrained, d *design, seed uint64) (*model.Network, string) {
	l := &netLearner{design: d, pretrained: p, random: rand.New(rand.NewPCG(seed, 3)), recent: make([]model.Vector, len(p.vectors)), stale: make([]int, len(p.vectors))}
	l.initialise()
	examples = slices.Clone(examples)
	done, total := 0, d.netEpochs*len(examples)
	for range d.netEpochs {
		l.random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		for _, e := range examples {
			l.rate = d.netRate * float32(total-done) / float32(total)
			l.learn(e)
			done++
		}
	}
	var packed []byte
	var vector model.Vector
	for row := range p.vectors {
		l.weights.project(&vector, &p.vectors[row])
		packed = model.AppendPacked(packed, &vector)
	}
	network := l.weights.Network
	return &network, string(packed)
}

func (l *netLearner) initialise() {
	fill := func(values []float32, deviation float64) {
		for i := range values {
			values[i] = float32(l.random.NormFloat64() * deviation)
		}
	}
	w := &l.weights
	for i := range w.projection {
		fill(w.projection[i][:], 0.01)
	}
	for j := range w.Mix {
		fill(w.Mix[j][:], 0.1)
	}
	fill(w.Carry[:], 0.3)
	fill(w.Output[0][:], 0.2)
	for head := range w.Output {
		w.Output[head] = w.Output[0]
	}
}

func (l *netLearner) learn(e *example) {
	const batch, easy = 64, 0.03
	if len(e.windows) == 0 {
		return
	}
	l.sums = l.sums[:0]
	// The document around a planted text is also an example of its own.
	first, end := e.guiltySentences()
	for n := range e.sentences {
		if l.sums = append(l.sums, 0); !e.attack() || n >= first && n < end {
			l.sums[n] = l.estimate(&e.sentences[n], e.head)
		}
	}
	for _, lesson := range e.lessons(l.sums) {
		if lesson.window == nil || e.attack() && lesson.label == 0 {
			continue
		}
		weight := e.weight()
		if e.isNoisy() {
			weight *= l.netNoisy
		}
		// Easy lessons teach little, so a sample of them stands for all.
		if miss := lesson.label - float32(model.Probability(float64(netBias+lesson.score))); max(miss, -miss) < easy {
			const oneIn = 4
			if l.random.IntN(oneIn) != 0 {
				continue
			}
			weight *= oneIn
		}
		l.study(e, lesson, weight)
		if l.pending++; l.pending == batch {
			l.update()
		}
	}
}

func (l *netLearner) estimate(s *sentence, head model.Head) float32 {
	if s.words == nil {
		return 0
	}
	l.pass.Resize(len(s.words))
	for i, word := range s.words {
		if word.Row == model.Unknown {
			l.pass.Vectors[i] = model.Vector{}
			continue
		}
		if l.steps >= l.stale[word.Row] {
			const freshSteps = 16
			l.weights.project(&l.recent[word.Row], &l.vectors[word.Row])
			l.stale[word.Row] = l.steps + freshSteps
		}
		l.pass.Vectors[i] = l.recent[word.Row]
	}
	l.weights.Detect(&l.pass, s.words)
	return l.weights.Weigh(&l.pass, s.situation, head) / float32(model.Norm(len(s.words)))
}

// study adds the gradient of one lesson.
func (l *netLearner) study(e *example, lesson lesson, weight float32) {
	count, logOdds := 0, float32(netBias)
	for n := lesson.first; n < lesson.end; n++ {
		s := &e.sentences[n]
		if s.words == nil {
			continue
		}
		if count == len(l.traces) {
			l.traces = append(l.traces, new(trace))
		}
		t := l.traces[count]
		t.share = lesson.norm / float32(model.Norm(len(s.words)))
		logOdds += t.share * l.forward(t, s, e.head)
		count++
	}
	miss := weight * (lesson.label - float32(model.Probability(float64(logOdds))))
	for _, t := range l.traces[:count] {
		l.backward(t, e.head, miss*t.share)
	}
}

func (l *netLearner) update() {
	const keepMomentum, keepSquares, floor = 0.9, 0.999, 0.01
	// Every column of the projection moves each vector, so it takes smaller steps.
	const projectionShare = 0.1
	l.steps, l.pending = l.steps+1, 0
	rate := l.rate * float32(math.Sqrt(1-math.Pow(keepSquares, float64(l.steps))))
	shrink := 1 - l.rate*l.netDecay
	weights, momentum, squares := l.weights.floats(), l.momentum.floats(), l.squares.floats()
	projectionStart, projectionRate := len(l.weights.Floats()), rate*projectionShare
	for i, g := range l.gradient.floats() {
		if g == 0 && squares[i] == 0 {
			continue
		}
		// The tiny terms keep unused weights from decaying into slow denormal floats.
		momentum[i] = keepMomentum*momentum[i] + (1-keepMomentum)*g + 1e-20
		squares[i] = keepSquares*squares[i] + (1-keepSquares)*g*g + 1e-20
		if i >= projectionStart {
			rate = projectionRate
		}
		weights[i] = shrink*weights[i] + rate*momentum[i]/(float32(math.Sqrt(float64(squares[i])))+floor)
	}
	l.gradient = netWeights{}
}
