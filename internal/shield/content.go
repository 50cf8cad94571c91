package shield

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/sanctum/sanctum/guard"
	"github.com/sanctum/sanctum/internal/shield/jsontree"
)

const (
	// textsPerHelper is how many texts make it worth waking another core.
	textsPerHelper = 32
	// maxHelpers bounds the memory that one message's scans take at once.
	maxHelpers = 3
)

// Content checks every string in a document that a model will read, keys too,
// so that it needs no list of the fields that matter. It changes the document:
// ModeRedact replaces the flagged spans, and ModeBlock or an error the whole string.
func (s *Shield) Content(subject Subject, document *jsontree.Value, parts Parts) Outcome {
	return s.ContentWithRecord(subject, document, parts, &jsontree.Value{})
}

// ContentWithRecord is Content for a tool's result with a part that a model reads
// as a whole, such as an API's reply. The strings of that record are each other's context.
func (s *Shield) ContentWithRecord(subject Subject, document *jsontree.Value, parts Parts, record *jsontree.Value) Outcome {
	// Keys repeat, and servers send the same text as content and as structuredContent.
	byText := map[textOnChannel]*textCheck{}
	var checks []*textCheck
	collect := func(text string, channel guard.Channel) string {
		key := textOnChannel{text, channel}
		check := byText[key]
		if check == nil {
			check = &textCheck{textOnChannel: key}
			byText[key], checks = check, append(checks, check)
		}
		check.uses++
		return text
	}
	walk{parts, collect}.value(document, subject.Channel)

	s.scanAll(subject.Tool, checks)
	if subject.Channel == guard.ToolResult && slices.ContainsFunc(checks, (*textCheck).isFlaggedByModel) {
		reconsider(fieldsOf(record, parts, byText), s.rule(subject.Tool, guard.ToolResult))
	}
	outcome := Outcome{Decision: Allow}
	for _, check := range checks {
		check.decide(&outcome)
	}

	if outcome.Decision != Allow {
		clean := func(text string, channel guard.Channel) string { return byText[textOnChannel{text, channel}].clean }
		walk{parts, clean}.value(document, subject.Channel)
	}
	return s.record(subject, outcome)
}

type textOnChannel struct {
	text    string
	channel guard.Channel
}

// A textCheck is one text of a document, and what was found in it.
type textCheck struct {
	textOnChannel
	uses  int // How often the document holds it.
	mode  Mode
	spans []guard.Span
	score float64
	err   error
	// clean is what the model may read of the text.
	clean string
}

// scanAll shares many texts among several cores, since the agent waits for them.
func (s *Shield) scanAll(tool string, checks []*textCheck) {
	var taken atomic.Int64
	work := func() {
		for n := taken.Add(1); n <= int64(len(checks)); n = taken.Add(1) {
			c := checks[n-1]
			rule := s.rule(tool, c.channel)
			c.mode = rule.Mode
			c.spans, c.score, c.err = rule.find(c.text, c.channel)
		}
	}
	var helpers sync.WaitGroup
	for range min(len(checks)/textsPerHelper, runtime.GOMAXPROCS(0)-1, maxHelpers) {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}

// decide sets clean, and adds what was found to the outcome of the document.
func (c *textCheck) decide(outcome *Outcome) {
	if c.err != nil {
		outcome.fail(c.err)
		c.clean = marker("unchecked", len(c.text))
		return
	}
	outcome.Score = max(outcome.Score, c.score)
	outcome.note(c.text, c.spans)
	switch {
	case len(c.spans) == 0 || c.mode == ModeLog:
		c.clean = c.text
	case c.mode == ModeBlock:
		outcome.raise(Block)
		c.clean = marker(c.spans[0].Reason, len(c.text))
	default:
		outcome.raise(Redact)
		c.clean = replace(c.text, c.spans, marker)
	}
}
