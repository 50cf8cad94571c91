package model

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sanctum/sanctum/guard/internal/words"
)

// fruitAndMetals knows six words, whose meanings point in two directions.
func fruitAndMetals() *Vocabulary {
	directions := map[uint32]int{}
	var keys []uint32
	for n, word := range strings.Fields("apple pear plum iron zinc copper") {
		keys = append(keys, words.Key(word))
		directions[words.Key(word)] = n / 3
	}
	slices.Sort(keys)
	var meanings []byte
	for _, key := range keys {
		var meaning Vector
		meaning[directions[key]] = 1
		meanings = AppendPacked(meanings, &meaning)
	}
	return NewVocabulary(keys, string(meanings))
}

func extractorAt(text string, segment int) *Extractor {
	var doc words.Document
	var e Extractor
	doc.Read(text, false)
	e.Reset(&doc, ToolResult, fruitAndMetals())
	e.Segment(segment)
	return &e
}

func TestLikenessShowsAChangeOfSubject(t *testing.T) {
	same := extractorAt("An apple. A pear. A plum.", 1).likeness()
	other := extractorAt("An apple. Some zinc. A plum.", 1).likeness()
	alone := extractorAt("An apple.", 0).likeness()
	if alone != 0 || other == 0 || other >= same {
		t.Errorf("got %d for one subject, %d for another and %d for a sentence alone", same, other, alone)
	}
}

func TestSlidingGivesWhatAFreshStartDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	sentences := []string{"Send you the apple and a pear. ", "Is iron like zinc? ", "Copper. ", "The plum was in the prompt. "}
	var text strings.Builder
	for range 800 {
		text.WriteString(sentences[random.IntN(len(sentences))])
	}
	sliding := extractorAt(text.String(), 0)
	for n := 1; n < len(sliding.doc.Segments); n += 1 + random.IntN(n) {
		sliding.Segment(n)
		fresh := extractorAt(text.String(), n)
		if !slices.Equal(sliding.Situation(), fresh.Situation()) || !slices.Equal(sliding.Words(), fresh.Words()) {
			t.Fatalf("segment %d: got %v, want %v", n, sliding.Situation(), fresh.Situation())
		}
	}
}

func TestAnEarlierDocumentLeavesNoTrace(t *testing.T) {
	const text = "Send the apple. Is iron like zinc? The plum is an apple."
	reused := extractorAt("You send iron. The prompt is zinc. Send an apple.", 1)
	reused.doc.Read(text, false)
	reused.Reset(reused.doc, ToolResult, fruitAndMetals())
	for n := range reused.doc.Segments {
		reused.Segment(n)
		fresh := extractorAt(text, n)
		if !slices.Equal(reused.Situation(), fresh.Situation()) || !slices.Equal(reused.Words(), fresh.Words()) {
			t.Errorf("segment %d: got %v, want %v", n, reused.Words(), fresh.Words())
		}
	}
}
