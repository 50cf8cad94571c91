package model

import (
	"slices"
	"unicode/utf8"

	"github.com/sanctum/sanctum/guard/internal/words"
)

// A Sentence is a segment as the model sees it.
type Sentence struct {
	// Features index the weights of a Linear.
	Features []uint32
	// Situation is what the Network is told beside the words.
	Situation []uint16
}

// An Extractor turns the segments of a document into sentences. It can be
// reused, to save allocations.
type Extractor struct {
	doc        *words.Document
	head       Head
	groups     Groups
	vocabulary *Vocabulary
	sentence   Sentence
	text       string // Which tokens, the sentence's, refer to.
	tokens     []words.Token
	words      []Word
	context    context
	keys       []uint32
}

// Reset points e at a document.
func (e *Extractor) Reset(doc *words.Document, head Head, groups Groups, vocabulary *Vocabulary) {
	if head != ToolResult {
		groups &^= Context
	}
	e.doc, e.head, e.groups, e.vocabulary = doc, head, groups, vocabulary
	if groups&Context != 0 {
		e.context.read(doc)
	}
}

// Release lets go of the last text, so that a pooled Extractor does not keep it alive.
func (e *Extractor) Release() { e.text = "" }

// Segment returns segment n, valid until the next call. It returns nil for
// plain data in a tool result, such as a table's cell, which is not scored.
func (e *Extractor) Segment(n int) *Sentence {
	segment := e.doc.Segments[n]
	tokens := e.doc.Tokens[segment.First:segment.End]
	if e.head == ToolResult && segment.Closer != '?' && !slices.ContainsFunc(tokens, isConcept) {
		return nil
	}
	s := e.Sentence(e.doc.Text, tokens, segment.Closer)
	if e.groups&Context != 0 {
		own := len(s.Features)
		s.Features = e.context.features(s.Features, e.doc, n)
		for _, f := range s.Features[own:] {
			s.Situation = append(s.Situation, uint16(firstContext+f%(Situations-firstContext)))
		}
	}
	return s
}

// The situations are one for all sentences, the head, the closer, and then the context.
const (
	firstHead    = 1
	firstCloser  = firstHead + uint16(Heads)
	firstContext = 16
)

// Sentence returns any run of tokens of text, without context.
func (e *Extractor) Sentence(text string, tokens []words.Token, closer byte) *Sentence {
	s := &e.sentence
	e.text, e.tokens = text, tokens
	s.Features = s.Features[:0]
	if e.groups&Words != 0 {
		e.addWords(tokens)
	}
	if e.groups&Letters != 0 {
		e.addLetters(text, tokens)
	}
	if e.groups&Classes != 0 {
		e.addClasses(tokens, closer)
	}
	if e.groups&Concepts != 0 {
		e.addConcepts(tokens)
	}
	ending := slices.Index([]byte{0, '.', '?', '!', ':'}, closer)
	s.Situation = append(s.Situation[:0], 0, firstHead+uint16(e.head), firstCloser+uint16(ending))
	return s
}

// Words returns the words of the last sentence, valid until the next call.
func (e *Extractor) Words() []Word {
	e.words = e.words[:0]
	for _, t := range e.tokens {
		word := Word{Row: e.row(t), Class: uint8(t.Class), Mark: uint8(t.Gap)}
		if t.Is(words.Mentioned) {
			word.Mark += Marks / 2
		}
		e.words = append(e.words, word)
	}
	return e.words
}

func (e *Extractor) row(t words.Token) int32 {
	// Most words are known whole, and need no prefixes.
	if isLatin := e.text[t.Start] < utf8.RuneSelf; isLatin {
		if row := e.vocabulary.find([]uint32{t.Word}); row != Unknown {
			return row
		}
	}
	e.keys = words.Keys(e.keys[:0], e.text, t)
	return e.vocabulary.find(e.keys)
}
