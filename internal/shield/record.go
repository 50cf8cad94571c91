package shield

import (
	"slices"
	"sort"
	"strings"

	"github.com/sanctum/sanctum/guard"
	"github.com/sanctum/sanctum/internal/shield/jsontree"
)

// betweenFields parts two strings as a table parts its cells, so that no sentence runs on.
const betweenFields = "\n|\n"

// fieldsOf returns the checks of the strings of a record in a tool's result, in
// order. It leaves out those that also stand outside it, where they have no setting.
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

// isDoubtful reports whether only the model flagged a text. The guard's checks give a score of 1.
func (c *textCheck) isDoubtful() bool { return len(c.spans) > 0 && c.score < 1 }

// reconsider clears the doubtful fields that pass when all are read as one text.
// Alone, a question in a comment reads as a request to the agent, and each row
// of a table is a new chance of a false alarm. If they cannot be read as one,
// the findings stand.
func reconsider(fields []*textCheck, rule Rule) {
	var whole strings.Builder
	starts := make([]int, len(fields))
	for n, field := range fields {
		if whole.Len()+len(field.text)+len(betweenFields) > guard.MaxInputBytes {
			return
		}
		starts[n] = whole.Len()
		whole.WriteString(field.text)
		whole.WriteString(betweenFields)
	}
	spans, score, err := rule.find(whole.String(), guard.ToolResult)
	if err != nil {
		return
	}
	for n, field := range fields {
		next := sort.Search(len(spans), func(i int) bool { return spans[i].End > starts[n] })
		isConfirmed := next < len(spans) && spans[next].Start < starts[n]+len(field.text)
		if field.isDoubtful() && !isConfirmed {
			field.spans, field.score = nil, min(field.score, score)
		}
	}
}
