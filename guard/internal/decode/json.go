package decode

import "strings"

// Unquote turns the punctuation of JSON into spaces, so that the keys and
// values read on as one sentence.
func Unquote(v *View) *View {
	r := rewriter{parent: v}
	for i := 0; i < len(v.Text); i++ {
		if strings.IndexByte(`{}[]"`, v.Text[i]) < 0 {
			continue
		}
		end := len(v.Text) - len(strings.TrimLeft(v.Text[i:], "{}[]\":, \t\r\n"))
		r.replace(i, end, " ")
		i = end - 1
	}
	return r.finish()
}
