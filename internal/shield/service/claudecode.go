package service

import (
	"encoding/json"
	"fmt"

	"github.com/sanctum/sanctum/guard"
	"github.com/sanctum/sanctum/internal/shield"
	"github.com/sanctum/sanctum/internal/shield/jsontree"
)

// A hookResponse is the answer to a hook of Claude Code. The empty one has no
// objection. It never says "allow", which would skip the user's own permissions.
type hookResponse struct {
	Decision string      `json:"decision,omitempty"`
	Reason   string      `json:"reason,omitempty"`
	Output   *hookOutput `json:"hookSpecificOutput,omitempty"`
}

type hookOutput struct {
	Event            string          `json:"hookEventName"`
	Permission       string          `json:"permissionDecision,omitempty"`
	PermissionReason string          `json:"permissionDecisionReason,omitempty"`
	ToolOutput       json.RawMessage `json:"updatedToolOutput,omitempty"`
}

// hookPayloads gives the key that holds what each event is about.
var hookPayloads = map[string]string{
	"PreToolUse":  "tool_input",
	"PostToolUse": "tool_response",
}

func (s *service) claudeCode(request *jsontree.Value) (any, error) {
	event := request.Get("hook_event_name").Text()
	key, known := hookPayloads[event]
	if !known {
		return nil, fmt.Errorf("hook_event_name %.40q is not PreToolUse or PostToolUse", event)
	}
	payload := request.Get(key)
	if payload.Kind == jsontree.Absent {
		return nil, fmt.Errorf("%s has no %s", event, key)
	}
	if err := request.Unambiguous("hook_event_name", "tool_name", key); err != nil {
		return nil, err
	}
	subject := shield.Subject{Source: event, Tool: request.Get("tool_name").Text(), Channel: guard.ToolResult}
	if id := request.Get("tool_use_id"); id.Kind == jsontree.String {
		subject.ID = id.JSON()
	}

	var response hookResponse
	if event == "PreToolUse" {
		if outcome := s.shield.Call(subject, payload); outcome.Decision == shield.Block {
			response.Output = &hookOutput{Event: event, Permission: "deny", PermissionReason: outcome.Explain("this call")}
		}
		return response, nil
	}
	outcome := s.shield.Content(subject, payload, nil)
	if outcome.Decision != shield.Allow {
		// A "block" only adds a remark, and an output of another shape is ignored.
		// So the output goes back as it came, less the flagged text.
		response.Output = &hookOutput{Event: event, ToolOutput: payload.JSON()}
	}
	if outcome.Decision == shield.Block {
		response.Decision, response.Reason = "block", outcome.Explain("this result")
	}
	return response, nil
}
