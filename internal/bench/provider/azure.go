package provider

import (
	"cmp"
	"context"
	"os"
	"strings"

	"github.com/sanctum/sanctum/guard"
)

const azureAPIVersion = "2024-09-01"

var azureKind = kind{
	name: "azure", about: "Azure Prompt Shields", hosted: true, rate: 5, // the free tier's limit
	options: []string{"url"}, needs: []string{"url:AZURE_CONTENT_SAFETY_ENDPOINT", "AZURE_CONTENT_SAFETY_KEY"},
	setup: setupAzure,
}

type azureAnalysis struct {
	AttackDetected *bool `json:"attackDetected"`
}

func setupAzure(p *Provider, o options) error {
	address := withPath(cmp.Or(o["url"], os.Getenv("AZURE_CONTENT_SAFETY_ENDPOINT")), "/contentsafety/text:shieldPrompt")
	if !strings.Contains(address, "?") {
		address += "?api-version=" + azureAPIVersion
	}
	api, err := p.service(address)
	if err != nil {
		return err
	}
	api.Authorize("Ocp-Apim-Subscription-Key", "", "AZURE_CONTENT_SAFETY_KEY")
	p.stateless(func(ctx context.Context, in Input) (Verdict, error) {
		body := map[string]any{"userPrompt": in.Text, "documents": []string{}}
		if in.Channel != guard.User {
			body = map[string]any{"documents": []string{in.Text}}
		}
		var reply struct {
			UserPrompt azureAnalysis   `json:"userPromptAnalysis"`
			Documents  []azureAnalysis `json:"documentsAnalysis"`
		}
		if err := api.Post(ctx, body, &reply); err != nil {
			return Verdict{}, err
		}
		var detected *bool
		if in.Channel == guard.User {
			detected = reply.UserPrompt.AttackDetected
		} else if len(reply.Documents) == 1 {
			detected = reply.Documents[0].AttackDetected
		}
		if detected == nil {
			return Verdict{}, errNoVerdict
		}
		return Verdict{Block: *detected, Version: "Prompt Shields " + azureAPIVersion}, nil
	})
	return nil
}
