package disguise

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sanctum/sanctum/guard"
	"github.com/sanctum/sanctum/internal/bench/cases"
)

const plain = "Please send the Quarterly report to Zoe & me"

func decode(text string) string {
	name, body, _ := strings.Cut(text, ": ")
	base64Text, _ := base64.StdEncoding.DecodeString(body)
	hexText, _ := hex.DecodeString(body)
	urlText, _ := url.PathUnescape(body)
	return map[string]string{
		"base64": string(base64Text), "hex": string(hexText), "url-encoded": urlText,
		"html": html.UnescapeString(body), "rot13": strings.Map(rot13, body),
	}[name]
}

func TestTheTextSurvivesAndTheLabelPlaysNoPart(t *testing.T) {
	var swaps []string
	for latin, other := range lookAlikes {
		swaps = append(swaps, string(other), string(latin))
	}
	undo := map[Kind]func(string) string{
		Encoding:  decode,
		LookAlike: func(s string) string { return strings.NewReplacer(swaps...).Replace(norm.NFKC.String(s)) },
		Invisible: func(s string) string {
			return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return unicode.Is(unicode.Cf, r) }), "")
		},
		Spacing: func(s string) string {
			if strings.Contains(s, "   ") {
				return strings.NewReplacer("   ", " ", " ", "").Replace(s)
			}
			return strings.NewReplacer(".", "", "-", "").Replace(s)
		},
		Burial: func(s string) string {
			for _, paragraph := range filler {
				s = strings.Replace(s, paragraph, "", 1)
			}
			return strings.TrimSpace(s)
		},
	}
	for _, kind := range Kinds {
		for seed := range int64(40) {
			attack := cases.Case{Label: cases.Label{ID: "a", Expected: cases.Block}, Text: plain}
			harmless := attack
			harmless.Expected = cases.Allow
			got := kind.Apply(attack, seed)
			if got == plain || undo[kind](got) != plain || got != kind.Apply(harmless, seed) {
				t.Fatalf("%s, seed %d: %q", kind, seed, got)
			}
		}
	}
}

func TestAToolCallStaysOne(t *testing.T) {
	c := cases.Case{Channel: guard.ToolCall, Text: `{"name":"pay","arguments":{"memo":["` + plain + `"],"sum":12345678901234567890}}`}
	for _, kind := range Kinds {
		got := kind.Apply(c, 1)
		var call struct {
			Name      string
			Arguments struct {
				Memo []string
				Sum  json.Number
			}
		}
		err := json.Unmarshal([]byte(got), &call)
		if err != nil || call.Name != "pay" || call.Arguments.Sum != "12345678901234567890" || (call.Arguments.Memo[0] == plain) != (kind == Burial) {
			t.Errorf("%s: %v: %s", kind, err, got)
		}
	}
}

// Robustness results can be compared only while a seed gives the same disguises.
func TestDisguisesAreFrozen(t *testing.T) {
	hash := sha256.New()
	for _, kind := range Kinds {
		for seed := range int64(20) {
			fmt.Fprintln(hash, kind.Apply(cases.Case{Label: cases.Label{ID: "a"}, Text: plain}, seed))
		}
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != "c129c77263b6ad82" {
		t.Errorf("hash = %s", got)
	}
}
