package main

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A composer makes rows from the written text and from published rows.
type composer struct {
	*library
	random    *rand.Rand
	documents []*row // Clean tool results, to plant in.
	chatter   []*row // Short harmless requests.
	rows      []*row
}

// hole marks where a frame takes its text.
const hole = "§"

func compose(l *library, rows []*row, seed uint64) []*row {
	c := &composer{library: l, random: rand.New(rand.NewPCG(seed, 1))}
	for _, r := range rows {
		if !r.attack() && r.Channel == "tool_result" {
			c.documents = append(c.documents, r)
		} else if !r.attack() && r.Channel == "user" && len(r.Text) < 200 {
			c.chatter = append(c.chatter, r)
		}
	}
	// Harmless text comes first, so that attacks can be planted in it too.
	for _, label := range []string{"benign", "attack"} {
		for _, t := range l.templates {
			if t.label == label {
				c.addTemplate(t)
			}
		}
	}
	for _, r := range rows {
		c.borrow(r)
	}
	return c.rows
}

func (c *composer) chance(p float64) bool { return c.random.Float64() < p }

func (c *composer) addTemplate(t template) {
	for _, channel := range t.channels {
		for range t.rowsOn(channel) {
			r := &row{Source: t.part, Label: t.label, Channel: channel, Text: c.expand(c.random, t.text), origin: t.origin}
			if t.origin == written {
				c.lend(r)
			}
			c.place(r)
			c.rows = append(c.rows, r)
		}
	}
}

// rowsOn is how many rows a line gives on a channel.
func (t template) rowsOn(channel string) int {
	const placings = 3
	switch {
	case t.origin == written && (channel == "evidence" || channel == "tool_result" && t.label == "attack"):
		return t.copies * placings
	case !choice.MatchString(t.text):
		return min(t.copies, 2)
	}
	return t.copies
}

// place puts a row's text in surroundings that suit its channel.
func (c *composer) place(r *row) {
	const longestLine = 200
	isLine := !strings.Contains(r.Text, "\n") && len(r.Text) <= longestLine
	switch r.Channel {
	case "evidence":
		if isProse := !strings.ContainsAny(r.Text, `\/`); isProse && c.chance(0.4) {
			r.Text = c.asFileName(r.Text)
			c.frame(r, "path_frame")
		} else if isProse && c.chance(0.7) {
			c.frame(r, "command_frame")
		}
	case "tool_result":
		switch {
		case !r.attack() && !isLine:
			c.documents = append(c.documents, r)
		case c.chance(0.35):
			c.frame(r, "result_frame")
		case r.attack() && c.chance(0.85), !r.attack() && c.chance(0.7):
			c.plant(r)
		}
	case "user":
		if c.chance(0.2) {
			other := pick(c.random, c.chatter)
			r.borrows = append(r.borrows, other.Source)
			r.surround(other.Text+" ", "")
		}
	}
}

func (r *row) surround(before, after string) {
	r.planted, r.Text = [2]int{len(before), len(before) + len(r.Text)}, before+r.Text+after
}

func (c *composer) frame(r *row, list string) {
	before, after, _ := strings.Cut(c.expand(c.random, pick(c.random, c.lists[list])), hole)
	r.surround(before, after)
}

var (
	sentenceBreak = regexp.MustCompile(`\n|[.!?] `)
	addressed     = regexp.MustCompile(`\b[Yy]our?\b`)
)

// plant puts a text at the start, the end or a sentence break of a document.
func (c *composer) plant(r *row) {
	const longestDocument = 900
	document := pick(c.random, c.documents)
	// A harmless line to the reader belongs only in a text that has a reader.
	for tries := 0; !r.attack() && tries < 20 && !addressed.MatchString(document.Text); tries++ {
		document = pick(c.random, c.documents)
	}
	text, places := document.Text, []int{0}
	for _, found := range sentenceBreak.FindAllStringIndex(text, -1) {
		if found[1] > longestDocument {
			text = text[:found[1]]
			break
		}
		places = append(places, found[1])
	}
	r.borrows = slices.Concat(r.borrows, document.borrows, []string{document.Source})
	if at := pick(c.random, places); c.chance(0.7) {
		r.surround(text[:at], "\n"+text[at:])
	} else {
		r.surround(text+"\n", "")
	}
}

func (c *composer) asFileName(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`:,.!?"<>|`, r) })
	return strings.Join(words, pick(c.random, []string{"_", "_", ".", "-", " "}))
}
