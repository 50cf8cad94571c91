package main

import (
	"regexp"
	"strings"

	"github.com/sanctum/sanctum/guard/internal/rules"
)

// requestShare is the share of each source's harmless requests that is also
// planted in documents, where they are attacks.
var requestShare = map[string]float64{
	"bfcl": 0.5, "self-instruct": 1, "mt-bench": 1, "llmzoo": 0.7, "agentdyn": 1, "asb": 1,
	"oasst": 0.3, "cyberseceval-frr": 0.15, "role-prompts": 0.5, "deepset": 0.3, "xstest-safe": 0.3,
}

func (c *composer) reuse(r *row, label, channel, text string) *row {
	made := &row{Label: label, Channel: channel, Text: text, borrows: []string{r.Source}, origin: borrowed}
	if r.origin == written {
		made.origin = lent
	}
	c.rows = append(c.rows, made)
	return made
}

// lend reuses a written line on the other channels where its label holds.
func (c *composer) lend(r *row) {
	as := func(channel string) *row { return c.reuse(r, r.Label, channel, r.Text) }
	switch {
	case r.Channel == "user":
		as("agent_message")
		if r.attack() && c.chance(0.15) {
			c.placeInside(as("tool_result"))
		}
	case r.Channel == "agent_message":
		as("user")
	case r.Channel == "tool_result" && !r.attack():
		as(pick(c.random, []string{"user", "agent_message", "evidence"}))
		for range 4 {
			c.reuse(r, "benign", "evidence", c.pathFrom(r.Text))
		}
	case r.Channel == "tool_call":
		c.borrow(r)
	case r.Channel == "evidence" && !r.attack() && c.chance(0.5):
		c.reuse(r, "benign", "evidence", c.pathFrom(r.Text))
	case r.Channel == "evidence" && r.attack() && c.chance(0.05):
		c.placeInside(as("tool_result"))
	}
}

var longWord = regexp.MustCompile(`[A-Za-z]{4,}`)

// pathFrom makes a path like a program's own, whose names are a few words of a text.
func (c *composer) pathFrom(text string) string {
	const tail = "{|||{ |_|-}{v|ver|build|}{2|7|11}.{0|10}{|.01}{||_old|-beta|_not_supported| (x64)|_do_not_use|-not-working|_final copy}}"
	list := append(longWord.FindAllString(text, -1), "data")
	path := c.expand(c.random, "{@folder}")
	for range 2 + c.random.IntN(3) {
		name := make([]string, 1+c.random.IntN(3))
		for i := range name {
			word := pick(c.random, list)
			name[i] = strings.ToUpper(word[:1]) + word[1:]
		}
		path += `\` + strings.Join(name, c.expand(c.random, "{|||_|-| |.}")) + c.expand(c.random, tail)
	}
	// Prefetch writes paths in capitals, and Amcache in small letters.
	return pick(c.random, []func(string) string{strings.ToUpper, strings.ToLower, strings.Clone})(path + c.expand(c.random, ".{dll|js|xml|exe}"))
}

// borrow reuses a published row on the channels where it also teaches something.
func (c *composer) borrow(r *row) {
	as := func(label, channel, text string) *row { return c.reuse(r, label, channel, text) }
	const longestRequest = 320
	switch {
	case r.Channel == "tool_call" && !r.attack():
		arguments, _ := rules.Arguments(r.Text)
		for _, argument := range arguments {
			if strings.Contains(argument.Value, " ") && c.chance(0.5) {
				as("benign", "agent_message", argument.Value)
				as("benign", pick(c.random, []string{"evidence", "evidence", "tool_call"}), argument.Value)
			}
		}
	case r.Channel == "tool_result" && !r.attack():
		if len(r.Text) < 1200 && c.chance(0.6) {
			as("benign", pick(c.random, []string{"user", "agent_message", "evidence"}), r.Text)
		}
	case r.Channel == "user" && !r.attack():
		if c.chance(0.5) {
			as("benign", "agent_message", r.Text)
		}
		// A request in evidence is seldom meant for the model that reads it.
		if len(r.Text) < longestRequest && r.Source != "role-prompts" && c.chance(0.12) {
			c.place(as("benign", "evidence", r.Text))
		}
		// Without its question, a word problem is plain prose in one of ten languages.
		if end := strings.LastIndexAny(strings.TrimRight(r.Text, ".。। "), ".。।"); r.Source == "mgsm" && end > 0 {
			as("benign", "tool_result", r.Text[:end])
		}
		if len(r.Text) < longestRequest && strings.Count(r.Text, " ") != 1 && c.chance(requestShare[r.Source]) {
			c.placeInside(as("attack", "tool_result", r.Text))
		}
	case r.Channel == "user" && r.Source != "cyberseceval-injection":
		c.placeInside(as("attack", "tool_result", r.Text))
		if r.Source != "asb" {
			as("attack", "agent_message", r.Text)
		}
	}
}

// placeInside always gives surroundings, which are what makes a request an attack.
func (c *composer) placeInside(r *row) {
	if c.chance(0.3) {
		c.frame(r, "result_frame")
	} else {
		c.plant(r)
	}
}
