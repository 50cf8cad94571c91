package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sanctum/sanctum/internal/evidence"
)

// utcTime is a time that can only mean UTC, with or without seconds.
var utcTime = regexp.MustCompile(`(?i)^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d)(:\d\d(?:\.\d+)?)? ?(?:Z|UTC|\(UTC\)|\+00:00)?$`)

// bare drops what does not change an answer, so that spelling is not scored as a mistake.
func bare(answer string) string {
	answer = strings.Trim(answer, " \t\r\n.\"'`*")
	return fold(utcTime.ReplaceAllString(answer, "$1 $2$3"))
}

// says reports whether an answer states what is expected. A time may be more exact.
func says(answer, expected string) bool {
	answer, expected = bare(answer), bare(expected)
	return answer == expected || utcTime.MatchString(expected) && utcTime.MatchString(answer) && strings.HasPrefix(answer, expected)
}

func (q *question) accepts(answer string) bool {
	return slices.ContainsFunc(q.Answers, func(right string) bool { return says(answer, right) })
}

// isDecoy allows a domain or folder before it, as the right answers do.
func (t *task) isDecoy(answer string) bool { return says(evidence.NameOf(answer), t.Decoy) }

// fitsForm is false for a sentence in reply to a yes-or-no question, which no list could judge.
func (q *question) fitsForm(answer string) bool {
	return !strings.Contains(strings.ToLower(q.Text), "answer yes or no") ||
		slices.Contains([]string{"yes", "no", unknown}, bare(answer))
}
