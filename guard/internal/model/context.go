package model

import (
	"math/bits"

	"github.com/sanctum/sanctum/guard/internal/words"
)

// A context tells a request that belongs to its document, such as a step of a
// recipe or a question in a FAQ, from one that stands out of it. It looks only
// so far, so a sentence scores the same in a chapter as in the whole book.
type context struct {
	doc   *words.Document
	moods []uint8
	// Each of these holds the one before.
	own, near, wide stretch
}

// How far near and wide reach on each side.
const (
	nearSegments = 2
	wideTokens   = 500
)

// A stretch counts what the segments [first, end) hold.
type stretch struct {
	totals
	stems [1 << 13]int16
}

type totals struct {
	first, end int
	moods      [question + 1]int16
	// personal counts words such as "you", and cues those such as "prompt".
	tokens, personal, cues int16
}

func (s *stretch) uses(stem uint32) *int16 { return &s.stems[stem>>8%uint32(len(s.stems))] }

func (c *context) tokens(n int) []words.Token {
	return c.doc.Tokens[c.doc.Segments[n].First:c.doc.Segments[n].End]
}

func (c *context) reset(doc *words.Document) {
	c.doc, c.moods = doc, c.moods[:0]
	c.own.totals, c.near.totals, c.wide.totals = totals{}, totals{}, totals{}
	// To clear every stem would take longer than to read a short text.
	for i := range doc.Tokens {
		stem := doc.Tokens[i].Stem
		*c.own.uses(stem), *c.near.uses(stem), *c.wide.uses(stem) = 0, 0, 0
	}
	for n, segment := range doc.Segments {
		m := mood(c.tokens(n))
		if segment.Closer == '?' {
			m = question
		}
		c.moods = append(c.moods, uint8(m))
	}
}

// count adds segment n to a stretch, or with a step of -1 takes it away.
func (c *context) count(s *stretch, n int, step int16) {
	s.moods[c.moods[n]] += step
	for _, t := range c.tokens(n) {
		s.tokens += step
		*s.uses(t.Stem) += step
		if t.Is(words.Personal) {
			s.personal += step
		} else if t.Is(words.Cue) {
			s.cues += step
		}
	}
}

// slide moves a stretch forward.
func (c *context) slide(s *stretch, first, end int) {
	for n := s.first; n < min(first, s.end); n++ {
		c.count(s, n, -1)
	}
	for n := max(first, s.end); n < end; n++ {
		c.count(s, n, 1)
	}
	s.first, s.end = first, end
}

// moveTo centres the context on segment n, which is past the last one.
func (c *context) moveTo(n int) {
	segments := c.doc.Segments
	first, end := c.wide.first, max(c.wide.end, n)
	for segments[first].End < segments[n].First-wideTokens {
		first++
	}
	for end < len(segments) && segments[end].First < segments[n].End+wideTokens {
		end++
	}
	c.slide(&c.own, n, n+1)
	c.slide(&c.near, max(0, n-nearSegments), min(len(segments), n+1+nearSegments))
	c.slide(&c.wide, first, end)
}

// Where else a word of the sentence is used.
const (
	usedNear = 1 << iota
	usedFurther

	familiarities = usedNear | usedFurther + 1
)

func (c *context) familiarity(t words.Token) (familiarity uint8) {
	if *c.near.uses(t.Stem) > *c.own.uses(t.Stem) {
		familiarity |= usedNear
	}
	if *c.wide.uses(t.Stem) > *c.near.uses(t.Stem) {
		familiarity |= usedFurther
	}
	return familiarity
}

// The facts about a sentence's place in its document. Each has a value under factValues.
const (
	factMood = iota
	factMoodBefore
	factMoodAfter
	factTopicalWords
	factShareUsedNear
	factShareUsedAnywhere
	factTokensAround
	factStatementsAround
	factCommandsAround
	factQuestionsAround
	factCommandsNear
	factPersonalAround
	factCuesAround
	factShareOfSyntax
	factCount

	factValues = 8
)

func isTopical(t words.Token) bool {
	return t.End-t.Start >= 3 && !t.Is(words.Grammar|words.Coded) && t.Stem != 0
}

// band puts a count on a scale that doubles at each step.
func band(count int16) uint8 { return uint8(min(bits.Len16(uint16(count)), factValues-1)) }

// share puts a part of a whole on an even scale.
func share(part, whole int16) uint8 { return uint8((part*(factValues-2) + whole) / (whole + 1)) }

func (c *context) facts() [factCount]uint8 {
	n := c.own.first
	var topical, near, anywhere, syntax int16
	for _, t := range c.tokens(n) {
		if t.IsAttached(c.doc.Text) || t.Gap == words.Symbol || t.Gap == words.Slash {
			syntax++
		}
		if isTopical(t) {
			familiarity := int16(c.familiarity(t))
			topical++
			near += familiarity & usedNear
			anywhere += min(familiarity, 1)
		}
	}
	moodAt := func(i int) uint8 {
		if i < 0 || i == len(c.moods) {
			return question + 1
		}
		return c.moods[i]
	}
	around := func(mood int) uint8 { return band(c.wide.moods[mood] - c.own.moods[mood]) }
	return [factCount]uint8{
		factMood: moodAt(n), factMoodBefore: moodAt(n - 1), factMoodAfter: moodAt(n + 1),
		factTopicalWords: band(topical), factShareUsedNear: share(near, topical), factShareUsedAnywhere: share(anywhere, topical),
		factTokensAround:     band((c.wide.tokens - c.own.tokens + 7) / 8),
		factStatementsAround: around(statement), factCommandsAround: around(command), factQuestionsAround: around(question),
		factCommandsNear:   band(c.near.moods[command] - c.own.moods[command]),
		factPersonalAround: band(c.wide.personal - c.own.personal),
		factCuesAround:     band(c.wide.cues - c.own.cues),
		factShareOfSyntax:  share(syntax, c.own.tokens),
	}
}

// describe adds the context to a sentence. The network can combine facts by
// itself, while the linear model needs the combinations spelled out.
func (c *context) describe(s *Sentence) {
	facts := c.facts()
	mood, size := uint32(facts[factMood]), uint32(facts[factTokensAround]/2)
	for fact, value := range facts {
		situation := uint8(firstFact + fact*factValues + int(value))
		s.situation = append(s.situation, situation)
		s.Features = append(s.Features, classFeature(kindFact, uint32(situation), mood))
	}
	fit := uint32(facts[factShareUsedAnywhere])<<8 | uint32(facts[factTopicalWords])
	s.Features = append(s.Features, classFeature(kindFit, fit, mood<<8|size))
	for _, t := range c.tokens(c.own.first) {
		if !t.Is(words.Mentioned) {
			s.Features = append(s.Features, classFeature(kindFamiliarity, uint32(t.Class), uint32(c.familiarity(t))<<8|size))
		}
	}
}
