package main

import (
	"slices"

	"github.com/sanctum/sanctum/guard/internal/decode"
	"github.com/sanctum/sanctum/guard/internal/detect"
	"github.com/sanctum/sanctum/guard/internal/model"
	"github.com/sanctum/sanctum/guard/internal/words"
)

// An example is a row as the model sees it.
type example struct {
	*row
	head model.Head
	// sentences has one for each segment, which is empty if it is not scored.
	sentences []sentence
	windows   []window
}

type sentence struct {
	features  []uint32
	words     []model.Word
	situation []uint16
}

// A window is the run of sentences [first, end).
type window struct {
	first, end int32
	norm       float32
	// guilty windows may hold the attack, and innocent ones do not.
	guilty, innocent bool
}

func extract(rows []*row, groups model.Groups, vocabulary *model.Vocabulary) (examples []*example) {
	var doc words.Document
	var extractor model.Extractor
	for _, r := range rows {
		e := &example{row: r, head: heads[r.Channel]}
		view := detect.Prepare(&doc, &decode.View{Text: r.Text}, e.head)
		extractor.Reset(&doc, e.head, groups, vocabulary)
		e.sentences = make([]sentence, len(doc.Segments))
		for n := range doc.Segments {
			if s := extractor.Segment(n); s != nil {
				e.sentences[n] = sentence{slices.Clone(s.Features), slices.Clone(extractor.Words()), slices.Clone(s.Situation)}
			}
		}
		e.addWindows(&doc, view)
		examples = append(examples, e)
	}
	return examples
}

func (e *example) addWindows(doc *words.Document, view *decode.View) {
	for first, end := range model.Windows(e.head, len(doc.Segments)) {
		if e.sentences[first].words == nil || e.sentences[end-1].words == nil || e.head == model.Evidence && !detect.Aimable(doc, first, end) {
			continue
		}
		tokens := doc.Segments[end-1].End - doc.Segments[first].First
		w := window{int32(first), int32(end), float32(model.Norm(tokens)), e.attack(), !e.attack()}
		if e.attack() && e.planted[1] > 0 {
			start, stop := view.Original(doc.Bounds(doc.Segments[first], doc.Segments[end-1]))
			overlap := min(stop, e.planted[1]) - max(start, e.planted[0])
			w.guilty, w.innocent = overlap*3 >= (stop-start)*2 || overlap*2 > e.planted[1]-e.planted[0] && end-first == 1, overlap <= 0
		}
		e.windows = append(e.windows, w)
	}
}

// guiltySentences returns the run of sentences that the guilty windows cover.
func (e *example) guiltySentences() (first, end int) {
	first = len(e.sentences)
	for _, w := range e.windows {
		if w.guilty {
			first, end = min(first, int(w.first)), max(end, int(w.end))
		}
	}
	return first, end
}

// A lesson is the window that decides an example, and what it should score.
type lesson struct {
	*window
	label float32
	// score is its log-odds now, without the bias.
	score float32
}

// lessons returns the highest innocent window and the highest guilty one,
// given what each sentence adds to a window. Either may have no window.
func (e *example) lessons(sums []float32) (best [2]lesson) {
	for i := range e.windows {
		w, score := &e.windows[i], float32(0)
		for _, sum := range sums[w.first:w.end] {
			score += sum * w.norm
		}
		for label, eligible := range [2]bool{w.innocent, w.guilty} {
			if eligible && (best[label].window == nil || score > best[label].score) {
				best[label] = lesson{w, float32(label), score}
			}
		}
	}
	return best
}
