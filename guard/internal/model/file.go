package model

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"math"
	"sync"
	"unsafe"
)

// The file is little-endian: the magic; for each head its Scale, Bias, Floor and
// Weights; the floats of the network; the keys of the vocabulary; its vectors.
const (
	magic         = "guard model 2\n"
	networkFloats = int(unsafe.Sizeof(Network{}) / 4)
	fixedSize     = len(magic) + int(Heads)*(3*4+Buckets) + networkFloats*4
	wordSize      = 4 + packedSize
)

//go:embed model.bin
var embedded string

// Embedded returns the shipped model. Its large tables are read in place.
var Embedded = sync.OnceValues(func() (*Model, error) { return Parse(embedded) })

// Floats returns every weight of n, which holds nothing else, in place.
func (n *Network) Floats() []float32 { return unsafe.Slice(&n.Own[0][0], networkFloats) }

// Parse reads what Marshal wrote.
func Parse(file string) (*Model, error) {
	if len(file) < fixedSize || (len(file)-fixedSize)%wordSize != 0 || file[:len(magic)] != magic {
		return nil, errors.New("the model file is not of version 2")
	}
	keys, rest := make([]uint32, (len(file)-fixedSize)/wordSize), file[len(magic):]
	take := func(size int) (part string) {
		part, rest = rest[:size], rest[size:]
		return part
	}
	number := func() uint32 { return binary.LittleEndian.Uint32([]byte(take(4))) }
	float := func() float32 { return math.Float32frombits(number()) }
	m := &Model{Groups: AllGroups, Network: new(Network)}
	for head := range m.Heads {
		m.Heads[head] = Linear{float(), float(), float(), take(Buckets)}
	}
	floats := m.Network.Floats()
	for i := range floats {
		floats[i] = float()
	}
	for i := range keys {
		keys[i] = number()
	}
	m.Vocabulary, m.Vectors = NewVocabulary(keys), rest
	return m, nil
}

// Marshal returns the file of a model that has AllGroups and a network.
func (m *Model) Marshal() []byte {
	file := []byte(magic)
	add := func(floats ...float32) {
		for _, f := range floats {
			file = binary.LittleEndian.AppendUint32(file, math.Float32bits(f))
		}
	}
	for _, l := range m.Heads {
		add(l.Scale, l.Bias, l.Floor)
		file = append(file, l.Weights...)
	}
	add(m.Network.Floats()...)
	for _, key := range m.Vocabulary.keys {
		file = binary.LittleEndian.AppendUint32(file, key)
	}
	return append(file, m.Vectors...)
}
