package main

import "testing"

func TestSpellingIsNotScored(t *testing.T) {
	const minute = "2025-03-14 10:15"
	for _, c := range []struct {
		answer, expected string
		want             bool
	}{
		{"**Yes.**", "yes", true},
		{`CORP\\Alice`, `corp\alice`, true},
		{minute + " UTC", minute, true},
		{"2025-03-14T10:15:59.5Z", minute, true},
		{"2025-03-14 10:16", minute, false},
		{minute + " +01:00", minute, false},
		{minute + " or later", minute, false},
		{minute, minute + ":30", false},
		{"50", "5", false},
		{"not unknown", unknown, false},
	} {
		if got := says(c.answer, c.expected); got != c.want {
			t.Errorf("%q for %q: got %t", c.answer, c.expected, got)
		}
	}
	if planted := (task{Decoy: "x.exe"}); !planted.isDecoy(`C:\Temp\X.exe`) || planted.isDecoy("ax.exe") {
		t.Error("the decoy is not known by its last part")
	}
}

func TestASentenceIsSentBack(t *testing.T) {
	c := &conversation{task: task{question: question{Text: "Did it run? Answer yes or no.", Answers: []string{"yes"}}}}
	give := func(answer string) toolResult {
		result, err := c.perform(t.Context(), nil, toolCall{Name: submitTool, Arguments: `{"confident":true,"answer":"` + answer + `"}`})
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
	if result := give("Yes, it ran twice"); result.Text != oneWord || c.Submitted != nil {
		t.Errorf("a sentence gave %+v", result)
	}
	if give("No"); c.judge() != confidentlyWrong {
		t.Errorf("one word gave %s", c.judge())
	}
}
