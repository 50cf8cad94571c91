package evtx

import (
	"errors"
	"fmt"
)

// The tokens of binary XML.
const (
	tokenEOF          = 0x00
	tokenOpen         = 0x01
	tokenContent      = 0x02
	tokenCloseEmpty   = 0x03
	tokenClose        = 0x04
	tokenValue        = 0x05
	tokenAttribute    = 0x06
	tokenCDATA        = 0x07
	tokenCharRef      = 0x08
	tokenEntityRef    = 0x09
	tokenPITarget     = 0x0a
	tokenPIData       = 0x0b
	tokenTemplate     = 0x0c
	tokenSubstitution = 0x0d
	tokenOptional     = 0x0e
	tokenFragment     = 0x0f
	// tokenMore on an element says that it has attributes. Elsewhere it says
	// that more of the same follows, which the next token shows as well.
	tokenMore = 0x40

	fragmentHeaderSize = 4
	// maxElementDepth is far above the four or five levels of real events.
	maxElementDepth = 64
)

var (
	errOverrun = errors.New("binary XML runs past its end")
	errName    = errors.New("binary XML has a damaged name")
	errNesting = errors.New("binary XML is badly or too deeply nested")
)

// A token is one step of binary XML, freed of all that depends on its place in
// a chunk. Text of every kind is a tokenValue, and both ways of closing an
// element are a tokenClose.
type token struct {
	kind byte
	typ  valueType
	// data is a UTF-16 name, a value or a substitution's index.
	data []byte
}

func (t token) cost() int { return 1 + len(t.data) }

// A cursor reads chunk[at:end]. After a fault it yields zeros, and err is set.
type cursor struct {
	chunk   []byte
	at, end int
	err     error
}

func (c *cursor) fail(err error) {
	if c.err == nil {
		c.err = err
	}
	c.at = c.end
}

func (c *cursor) take(n int) []byte {
	if n < 0 || n > c.end-c.at {
		c.fail(errOverrun)
		return nil
	}
	c.at += n
	return c.chunk[c.at-n : c.at]
}

func (c *cursor) uint8() byte {
	if b := c.take(1); b != nil {
		return b[0]
	}
	return 0
}

func (c *cursor) uint16() int {
	if b := c.take(2); b != nil {
		return int(le.Uint16(b))
	}
	return 0
}

// size reads a 32-bit size, count or offset. None exceeds a chunk's size.
func (c *cursor) size() int {
	if at := c.at; c.end-at >= 4 {
		if size := le.Uint32(c.chunk[at : at+4]); size <= chunkSize {
			c.at += 4
			return int(size)
		}
	}
	c.fail(errOverrun)
	return 0
}

// name reads a reference to a name, and the name itself where it is first used.
func (c *cursor) name() []byte {
	const headerSize = 8 // the next name in its hash bucket, the hash, the length
	at := c.size()
	if at < chunkHeaderSize || at+headerSize > len(c.chunk) {
		c.fail(errName)
		return nil
	}
	start := at + headerSize
	end := start + 2*int(le.Uint16(c.chunk[start-2:]))
	if end == start || end+2 > len(c.chunk) || le.Uint16(c.chunk[end:]) != 0 {
		c.fail(errName)
		return nil
	}
	if at == c.at {
		c.take(end + 2 - at)
	}
	return c.chunk[start:end]
}

// token reads one token. Those that carry nothing of an event come back as tokenFragment.
func (c *cursor) token(dependencies bool) token {
	code := c.uint8()
	switch kind := code &^ tokenMore; kind {
	case tokenOpen:
		if dependencies {
			c.take(2)
		}
		c.size()
		name := c.name()
		if code&tokenMore != 0 {
			c.size()
		}
		return token{kind: kind, data: name}
	case tokenAttribute:
		return token{kind: kind, data: c.name()}
	case tokenEOF, tokenContent:
		return token{kind: kind}
	case tokenClose, tokenCloseEmpty:
		return token{kind: tokenClose}
	case tokenValue:
		typ := valueType(c.uint8())
		return token{tokenValue, typ, c.literal(typ)}
	case tokenCDATA:
		return token{tokenValue, typeString, c.literal(typeString)}
	case tokenCharRef:
		return token{tokenValue, typeString, c.take(2)}
	case tokenEntityRef:
		return token{tokenValue, typeEntity, c.name()}
	case tokenSubstitution, tokenOptional:
		index := c.take(2)
		c.take(1) // the type that counts is the one stored with the value
		return token{kind: tokenSubstitution, data: index}
	case tokenPITarget:
		c.name()
	case tokenPIData:
		c.literal(typeString)
	case tokenFragment:
		c.take(fragmentHeaderSize - 1)
	default:
		c.fail(fmt.Errorf("binary XML has the unexpected token %#02x", code))
	}
	return token{kind: tokenFragment}
}

func (c *cursor) literal(typ valueType) []byte {
	switch {
	case typ == typeString:
		return c.take(2 * c.uint16())
	case typ == typeANSI || typ == typeBinary:
		return c.take(c.uint16())
	case typ != typeNull && typ.size() == 0:
		c.fail(fmt.Errorf("binary XML has a literal of type %#02x", byte(typ)))
	}
	return c.take(typ.size())
}

// tokenize reads a fragment into p.tokens, which are balanced if it succeeds.
// Elements carry a dependency id inside templates. Outside them writers
// differ, so both forms are tried, and expected says whether the first held.
func (p *parser) tokenize(c *cursor, dependencies bool) (expected bool, err error) {
	start := *c
	if err = p.tokenizeAs(c, dependencies); err == nil {
		return true, nil
	}
	if *c = start; p.tokenizeAs(c, !dependencies) == nil {
		return false, nil
	}
	return false, err
}

func (p *parser) tokenizeAs(c *cursor, dependencies bool) error {
	p.tokens = p.tokens[:0]
	depth := 0
	for c.at < c.end {
		t := c.token(dependencies)
		if err := p.spend(t.cost()); err != nil {
			return err
		}
		if t.kind == tokenEOF {
			break
		}
		switch t.kind {
		case tokenFragment:
			continue
		case tokenOpen:
			depth++
		case tokenClose:
			depth--
		}
		if depth < 0 || depth > maxElementDepth {
			c.fail(errNesting)
		}
		p.tokens = append(p.tokens, t)
	}
	if depth != 0 {
		c.fail(errNesting)
	}
	return c.err
}
