package proxy

import (
	"cmp"
	"errors"
	"slices"

	"github.com/sanctum/sanctum/guard"
	"github.com/sanctum/sanctum/internal/shield"
	"github.com/sanctum/sanctum/internal/shield/jsontree"
)

// channels says how to read the result of a client's request, or the request of
// a server. Prompts, sampling and elicitation exist to ask for something. What
// is not listed is a tool's result, in which every request is suspect.
var channels = map[string]guard.Channel{
	"initialize":               shield.ToolDescription,
	"server/discover":          shield.ToolDescription,
	"tools/list":               shield.ToolDescription,
	"prompts/list":             shield.ToolDescription,
	"resources/list":           shield.ToolDescription,
	"resources/templates/list": shield.ToolDescription,
	"prompts/get":              guard.AgentMessage,
	"sampling/createMessage":   guard.AgentMessage,
	"elicitation/create":       guard.AgentMessage,
}

// lists gives the key of the list in a result. Its entries are judged one by
// one, so that a bad tool does not take the others with it.
var lists = map[string]string{
	"tools/list":               "tools",
	"prompts/list":             "prompts",
	"resources/list":           "resources",
	"resources/templates/list": "resourceTemplates",
}

// fromServer checks all that a server sends, since any of it may reach a model.
func (s *session) fromServer(m message) (onward, back []byte) {
	if m.isRequest && !m.isResponse {
		outcome := s.checkMessage(m.subject(), m)
		if outcome.Decision == shield.Block {
			return nil, refusal(m.id, "", outcome.Explain("this request"))
		}
		return m.body.JSON(), nil
	}

	asked, found := s.pending.take(m.id)
	subject := m.subject()
	if found {
		subject.Source, subject.Tool = asked.method, asked.tool
	} else if m.fault == nil && !m.isErrorWithoutID() {
		// A client may match ids loosely, and take it for a response that has a stricter rule.
		m.fault = errors.New("the response answers no open request")
	}
	outcome := s.checkMessage(subject, m)
	switch {
	case outcome.Decision != shield.Block:
		return m.body.JSON(), nil
	case found:
		return refusal(asked.id, asked.method, outcome.Explain("the server's response")), nil
	default:
		return nil, nil
	}
}

// isErrorWithoutID reports whether m is about a request that its sender could not read.
func (m message) isErrorWithoutID() bool {
	return (!m.hasID() || m.id.Kind == jsontree.Null) && m.body.Get("result").Kind == jsontree.Absent
}

func (s *session) checkMessage(subject shield.Subject, m message) shield.Outcome {
	if m.fault != nil {
		return s.shield.Fail(subject, m.fault)
	}
	subject.Channel = cmp.Or(channels[subject.Source], guard.ToolResult)
	result := m.body.Get("result")
	// Newer servers put sampling and elicitation inside a result.
	inputRequests := result.Get("inputRequests")
	parts := shield.Parts{m.id: shield.Skip, m.body.Get("error"): guard.ToolResult}
	if result.Get("resultType").Text() == "input_required" {
		parts[inputRequests] = guard.AgentMessage
		markQuoted(inputRequests, parts)
	}
	if subject.Channel == guard.AgentMessage {
		markQuoted(m.body, parts)
	}
	if key, isList := lists[subject.Source]; isList && result.Get(key).Kind == jsontree.Array {
		list := result.Get(key)
		list.Items = slices.DeleteFunc(list.Items, func(entry *jsontree.Value) bool { return !s.keepEntry(subject, entry) })
		parts[list] = shield.Skip
	}
	return s.shield.ContentWithRecord(subject, m.body, parts, result.Get("structuredContent"))
}

// markQuoted finds the files and tool results that a prompt quotes. Others
// wrote them, so they may not ask for anything.
func markQuoted(value *jsontree.Value, parts shield.Parts) {
	switch value.Get("type").Text() {
	case "resource", "resource_link", "tool_result":
		parts[value] = guard.ToolResult
	default:
		for _, item := range value.Items {
			markQuoted(item, parts)
		}
	}
}

// keepEntry checks an entry of a list. One whose name is redacted goes, because
// it could not be called, and a model's API may refuse all tools for one bad name.
func (s *session) keepEntry(subject shield.Subject, entry *jsontree.Value) bool {
	name := entry.Get("name").Text()
	if subject.Source == "tools/list" {
		subject.Tool = name
	}
	outcome := s.shield.Content(subject, entry, nil)
	return outcome.Decision != shield.Block && entry.Get("name").Text() == name
}
