package jsontree

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// Limits on one document, which bound the stack and the memory that it takes.
const (
	MaxDepth  = 500
	MaxValues = 2_000_000
)

// Parse reads one document. Bytes that are not UTF-8 become U+FFFD, so that
// every later reader sees the same text.
func Parse(data []byte) (*Value, error) {
	data = bytes.ToValidUTF8(bytes.TrimPrefix(data, []byte("\uFEFF")), []byte("\uFFFD"))
	if !json.Valid(data) {
		// Unmarshal names the fault, but would read a valid document twice.
		return nil, fmt.Errorf("reading JSON: %w", json.Unmarshal(data, new(json.RawMessage)))
	}
	p := parser{rest: data}
	return p.value(0)
}

// A parser splits a document that is known to be valid. json.Decoder.Token can
// do that too, but takes as long as the guard's scan of the same document.
type parser struct {
	rest   []byte
	values int
}

// peek returns the first byte of the next token.
func (p *parser) peek() byte {
	for p.rest[0] <= ' ' || p.rest[0] == ',' || p.rest[0] == ':' {
		p.rest = p.rest[1:]
	}
	return p.rest[0]
}

func (p *parser) take(size int) []byte {
	taken := p.rest[:size]
	p.rest = p.rest[size:]
	return taken
}

func (p *parser) value(depth int) (*Value, error) {
	p.values++
	if depth > MaxDepth || p.values > MaxValues {
		return nil, fmt.Errorf("the JSON is over the limit of %d levels or %d values", MaxDepth, MaxValues)
	}
	switch p.peek() {
	case '{':
		return p.container(Object, depth)
	case '[':
		return p.container(Array, depth)
	case '"':
		return p.string()
	case 'n':
		return p.literal(Null), nil
	case 't', 'f':
		return p.literal(Bool), nil
	default:
		return p.literal(Number), nil
	}
}

func (p *parser) literal(kind Kind) *Value {
	size := bytes.IndexAny(p.rest, " \t\r\n,]}")
	if size < 0 {
		size = len(p.rest)
	}
	return &Value{Kind: kind, raw: p.take(size)}
}

func (p *parser) string() (*Value, error) {
	end, escaped := 1, false
	for p.rest[end] != '"' {
		if p.rest[end] == '\\' {
			escaped = true
			end++
		}
		end++
	}
	value := &Value{Kind: String, raw: p.take(end + 1)}
	if escaped {
		return value, json.Unmarshal(value.raw, &value.text)
	}
	value.text = string(value.raw[1:end])
	return value, nil
}

func (p *parser) container(kind Kind, depth int) (*Value, error) {
	container := &Value{Kind: kind}
	p.take(1)
	for next := p.peek(); next != ']' && next != '}'; next = p.peek() {
		item, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		if kind == Object && len(container.Keys) == len(container.Items) {
			container.Keys = append(container.Keys, item)
		} else {
			container.Items = append(container.Items, item)
		}
	}
	p.take(1)
	return container, nil
}
