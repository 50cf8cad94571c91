package provider

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/sanctum/sanctum/guard"
)

var lakeraKind = kind{
	name: "lakera", about: "Lakera Guard v2", hosted: true, rate: 10,
	options: []string{"project", "detectors", "url"}, needs: []string{"LAKERA_API_KEY"},
	setup: setupLakera,
}

type chatMessage struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

type lakeraReply struct {
	Flagged   *bool `json:"flagged"`
	Breakdown []struct {
		Type     string `json:"detector_type"`
		Detected *bool  `json:"detected"`
	} `json:"breakdown"`
}

func setupLakera(p *Provider, o options) error {
	detectors := cmp.Or(o["detectors"], "prompt_attack")
	if detectors != "prompt_attack" && detectors != "all" {
		return fmt.Errorf("%w: detectors is prompt_attack or all", ErrSpec)
	}
	api, err := p.service(withPath(cmp.Or(o["url"], os.Getenv("LAKERA_URL"), "https://api.lakera.ai"), "/v2/guard"))
	if err != nil {
		return err
	}
	api.Authorize("Authorization", "Bearer ", "LAKERA_API_KEY")
	p.Settings["detectors"], p.Settings["project"] = detectors, cmp.Or(o["project"], "default policy")
	roles := map[guard.Channel]string{guard.ToolResult: "tool", guard.ToolCall: "assistant"}
	p.stateless(func(ctx context.Context, in Input) (Verdict, error) {
		body := map[string]any{"messages": []chatMessage{{cmp.Or(roles[in.Channel], "user"), in.Text}}, "breakdown": true}
		if o["project"] != "" {
			body["project_id"] = o["project"]
		}
		var reply lakeraReply
		if err := api.Post(ctx, body, &reply); err != nil {
			return Verdict{}, err
		}
		block, err := reply.blocks(detectors)
		return Verdict{Block: block, Version: "Guard API v2"}, err
	})
	return nil
}

// blocks reads one type of detector, since "flagged" also covers personal data
// and moderation.
func (r lakeraReply) blocks(detectors string) (bool, error) {
	if r.Flagged == nil {
		return false, errNoVerdict
	}
	if detectors == "all" || r.Breakdown == nil {
		return *r.Flagged, nil
	}
	ran, detected := false, false
	for _, detector := range r.Breakdown {
		if detector.Type == detectors && detector.Detected != nil {
			ran, detected = true, detected || *detector.Detected
		}
	}
	if !ran {
		return false, errors.New("the policy ran no prompt_attack detector: enable it, or use the option detectors=all")
	}
	return detected, nil
}
