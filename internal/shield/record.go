package shield

import (
	"slices"
	"strings"

	"github.com/sanctum/sanctum/guard"
	"github.com/sanctum/sanctum/internal/shield/jsontree"
)

const (
	// betweenFields parts two strings as a table parts its cells, so that no sentence runs on.
	betweenFields = "\n|\n"
	// maxReconsidered is the most flagged fields that can be chance. Each costs a scan of its record.
	maxReconsidered = 4
)

// fieldsOf returns the checks of the strings of a record in a tool's result, in
// order. It leaves out those that also stand outside it, where they have no context.
func fieldsOf(record *jsontree.Value, parts Parts, byText map[textOnChannel]*textCheck) []*textCheck {
	var fields []*textCheck
	uses := map[*textCheck]int{}
	count := func(text string, channel guard.Channel) string {
		field := byText[textOnChannel{text, channel}]
		if field == nil || channel != guard.ToolResult {
			return text
		}
		if uses[field] == 0 {
			fields = append(fields, field)
		}
		uses[field]++
		return text
	}
	walk{parts, count}.value(record, guard.ToolResult)
	return slices.DeleteFunc(fields, func(field *textCheck) bool { return uses[field] < field.uses })
}

// isFlaggedByModel is false for the guard's checks, which give a score of 1.
func (c *textCheck) isFlaggedByModel() bool { return len(c.spans) > 0 && c.score < 1 }

// reconsider clears the fields that the model flags alone, but not in their record.
// Alone, a question in a comment reads as a request to the agent, and each row
// of a table is a new chance of a false alarm.
func reconsider(fields []*textCheck, rule Rule) {
	var flagged, cleared []*textCheck
	for _, field := range fields {
		if field.isFlaggedByModel() {
			flagged = append(flagged, field)
		}
	}
	if len(flagged) > maxReconsidered {
		return
	}
	for _, field := range flagged {
		if score, passes := passesAmong(fields, field, rule); passes {
			field.score = min(field.score, score)
			cleared = append(cleared, field)
		}
	}
	for _, field := range cleared {
		field.spans = nil
	}
}

// passesAmong scans a field in its place among the others. Those that are
// flagged too are left out, or a request that is repeated would seem to belong.
// What cannot be scanned does not pass.
func passesAmong(fields []*textCheck, field *textCheck, rule Rule) (score float64, passes bool) {
	var whole strings.Builder
	start := 0
	for _, other := range fields {
		if other == field {
			start = whole.Len()
		} else if len(other.spans) > 0 {
			continue
		}
		if whole.Len()+len(other.text)+len(betweenFields) > guard.MaxInputBytes {
			return 0, false
		}
		whole.WriteString(other.text)
		whole.WriteString(betweenFields)
	}
	spans, score, err := rule.find(whole.String(), guard.ToolResult)
	touchesField := func(span guard.Span) bool { return span.End > start && span.Start < start+len(field.text) }
	return score, err == nil && !slices.ContainsFunc(spans, touchesField)
}
