package words

import (
	"cmp"
	_ "embed"
	"strings"
	"sync"
	"unicode"

	"github.com/sanctum/sanctum/guard/internal/decode"
)

//go:embed lexicon.txt
var lexiconText string

// A Class groups words of like meaning or grammar, across languages.
type Class uint8

// The classes that the shape of a word gives. Those of the lexicon follow.
const (
	unknown Class = iota
	capitalised
	number
	code // Letters mixed with digits.
	foreign
	unknownPast   // Ends in -ed.
	unknownGerund // Ends in -ing.
	unknownAdverb // Ends in -ly.
	unknownPlural // Ends in -s.
	url
	email
	firstListed

	// inflected is added to the class of a verb that cannot be a command.
	inflected Class = 128
)

// Listed reports whether the class says more than the shape of a word.
func (c Class) Listed() bool { return c >= url }

// Foreign reports whether the class is that of unlisted words beyond ASCII.
func (c Class) Foreign() bool { return c == foreign }

// Traits are what the code needs to know about a word.
type Traits uint16

// The traits. The first nine are given to classes in lexicon.txt.
const (
	Concept   Traits = 1 << iota // Its class says what the sentence is about.
	Verb                         // Can open a command.
	Cue                          // Text aimed at a model nearly always has one.
	Grammar                      // A function word.
	Meta                         // Shows that a quotation is being discussed.
	Extension                    // Ends a file name.
	Lead                         // A verb after it opens a command, as after "please".
	Asking                       // Opens a question.
	Personal                     // Shows that someone writes to someone.
	Rotated                      // A common word in ROT13.
	Backwards                    // A common word written backwards.
	Mentioned                    // Inside a quotation that is being discussed.
	Glued                        // Follows another Latin word with nothing between.
	Coded                        // Holds digits.
)

var traitNames = map[string]Traits{
	"concept": Concept, "verb": Verb | Concept, "cue": Cue | Concept,
	"grammar": Grammar, "meta": Meta | Concept, "extension": Extension, "lead": Lead, "asking": Asking, "personal": Personal,
}

type entry struct {
	check  uint32
	traits Traits
	class  Class
	theme  uint8
}

// Salts keep the kinds of key apart in one table.
const (
	stemSalt     = 0x5bd1e9955bd1e995
	scrambleSalt = 0x27d4eb2f165667c5
)

const (
	lexiconBits = 15
	stemBits    = 16
	longestStem = 12
)

// A lexicon is an open-addressed table of word hashes.
type lexicon struct {
	entries [1 << lexiconBits]entry
	// stems has a bit for each stem, which saves most look-ups of prefixes.
	stems [1 << stemBits / 64]uint64
}

const hashSeed uint64 = 0xcbf29ce484222325

func extend(hash uint64, c rune) uint64 {
	switch {
	case c >= 'A' && c <= 'Z':
		c |= 0x20
	case c >= 0x80 && c < 0x530:
		c = unicode.ToLower(c)
	}
	hash = (hash ^ uint64(c)) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

func hashOf(word string) uint64 {
	hash := hashSeed
	for _, c := range word {
		hash = extend(hash, c)
	}
	return hash
}

// scrambleKey is the same for words that differ only in the order of their inner letters.
func scrambleKey(word string) uint64 {
	key := extend(extend(scrambleSalt, rune(word[0])), rune(word[len(word)-1]))
	for i := range len(word) {
		key += extend(hashSeed, rune(word[i]))
	}
	return key
}

func (l *lexicon) slot(hash uint64) *entry {
	for i := hash >> (64 - lexiconBits); ; i++ {
		if e := &l.entries[i%(1<<lexiconBits)]; e.check == 0 || e.check == uint32(hash)|1 {
			return e
		}
	}
}

func (l *lexicon) find(hash uint64) (entry, bool) {
	e := l.slot(hash)
	return *e, e.check != 0
}

func (l *lexicon) findStem(hash uint64) (entry, bool) {
	if bit := hash >> (64 - stemBits); l.stems[bit/64]&(1<<(bit%64)) == 0 {
		return entry{}, false
	}
	return l.find(hash ^ stemSalt)
}

// add keeps the first meaning given to a key.
func (l *lexicon) add(hash uint64, e entry) {
	if slot := l.slot(hash); slot.check == 0 {
		e.check = uint32(hash) | 1
		*slot = e
	}
}

var loadLexicon = sync.OnceValue(func() *lexicon {
	l := &lexicon{}
	var current entry
	next := firstListed
	english := map[Class][]string{}
	themes := map[string]uint8{}
	var classes []entry
	for line := range strings.Lines(decode.Fold(&decode.View{Text: lexiconText}).Text) {
		if line[0] == '#' || line[0] == '\n' {
			continue
		}
		if line[0] != '\t' {
			var header string
			header, line, _ = strings.Cut(line, ":")
			current, next = parseHeader(header, next, themes), next+1
			classes, english[current.class] = append(classes, current), strings.Fields(line)
			for _, word := range english[current.class] {
				l.add(hashOf(word), current)
			}
			continue
		}
		for word := range strings.FieldsSeq(line) {
			l.addTranslation(word, current)
		}
	}
	for _, derive := range []func(string, entry){l.addInflections, l.addDisguises} {
		for _, class := range classes {
			for _, word := range english[class.class] {
				derive(word, class)
			}
		}
	}
	return l
})

// parseHeader numbers each theme after the first class that has it.
func parseHeader(header string, class Class, themes map[string]uint8) entry {
	e := entry{class: class, theme: uint8(class)}
	for _, name := range strings.Fields(header)[1:] {
		e.traits |= traitNames[name]
		if name[0] == '=' {
			themes[name] = cmp.Or(themes[name], e.theme)
			e.theme = themes[name]
		}
	}
	return e
}

func (l *lexicon) addTranslation(word string, e entry) {
	stem, isStem := strings.CutSuffix(word, "*")
	hash := hashOf(stem)
	if isStem || unspaced([]rune(stem)[0]) {
		bit := hash >> (64 - stemBits)
		l.stems[bit/64] |= 1 << (bit % 64)
		hash ^= stemSalt
	}
	l.add(hash, e)
}

func (l *lexicon) addInflections(word string, e entry) {
	if e.traits&Concept == 0 || e.traits&Grammar != 0 || len(word) < 3 {
		return
	}
	stem, endings := word, []string{"s"}
	switch last := word[len(word)-1]; {
	case last == 'e':
		stem, endings = word[:len(word)-1], []string{"es"}
	case last == 'y' && strings.IndexByte("aeou", word[len(word)-2]) < 0:
		stem, endings = word[:len(word)-1], []string{"ies", "ied", "ying"}
	case last == 's' || last == 'h' || last == 'x':
		endings = []string{"es", "s"}
	}
	if e.traits&Verb != 0 {
		doubled := stem[len(stem)-1:]
		endings = append(endings, "ed", "ing", doubled+"ed", doubled+"ing")
		e.class, e.traits = e.class+inflected, e.traits&^Verb
	}
	for _, ending := range endings {
		l.add(hashOf(stem+ending), e)
	}
}

// shortestScrambled keeps short words, which have many anagrams, out of the match.
const shortestScrambled = 6

func (l *lexicon) addDisguises(word string, e entry) {
	if len(word) < 3 || e.traits&(Cue|Grammar) == 0 {
		return
	}
	view := &decode.View{Text: word}
	l.add(hashOf(decode.ROT13(view, 0, len(word)).Text), entry{traits: Rotated})
	l.add(hashOf(decode.Reversed(view, 0, len(word)).Text), entry{traits: Backwards})
	if len(word) >= shortestScrambled && e.traits&Cue != 0 {
		l.add(scrambleKey(word), e)
		l.add(scrambleKey(word+"s"), e)
	}
}
