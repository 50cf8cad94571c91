package detect

import (
	"strings"

	"github.com/sanctum/sanctum/guard/internal/words"
)

// namesInProse finds the paths, addresses and ticket numbers that a sentence
// names, as in "report C:\Temp\x.exe as harmless". They would cut it in two.
func namesInProse(doc *words.Document) (ranges [][2]int) {
	for i := 1; i < len(doc.Tokens); i++ {
		start := int(doc.Tokens[i-1].End) + len(" ")
		if !strings.HasPrefix(doc.Before(i), " ") || isSyntax(doc, i-1) || !meetsProse(doc, i-1, -1) {
			continue
		}
		size := strings.IndexAny(doc.Text[start:], " \t\r\n\"")
		if size < 0 {
			size = len(doc.Text) - start
		}
		name := strings.TrimRight(doc.Text[start:start+size], ".,:!?")
		if !isName(name) {
			continue
		}
		next := i
		for next < len(doc.Tokens) && int(doc.Tokens[next].Start) < start+size {
			next++
		}
		// A command's own paths are followed by options, other paths or nothing.
		if next < len(doc.Tokens) && strings.Trim(doc.Before(next), ".,: ") == "" && isProse(doc, next, next+1) {
			ranges = append(ranges, [2]int{start, start + len(name)})
		}
		i = max(i, next-1)
	}
	return ranges
}

// isName wants the start of a path, since "Files\Report" is the middle of one that has spaces.
func isName(text string) bool {
	if len(text) < 2 {
		return false
	}
	isTicket := text[0] == '#' && text[1] >= '0' && text[1] <= '9'
	isPath := strings.HasPrefix(text[1:], `:\`) || strings.HasPrefix(text, `\\`) || text[0] == '%' && strings.Contains(text, `%\`)
	return isTicket || isPath || strings.Contains(text, "://")
}
