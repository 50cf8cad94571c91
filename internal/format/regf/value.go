package regf

import (
	"slices"

	"github.com/sanctum/sanctum/internal/format/wintypes"
)

const (
	valueHeaderSize = 20
	valueNarrowName = 0x01
	dataIsInline    = 1 << 31
	segmentSize     = 16344
)

// The value types that are told apart.
const (
	typeString       = 1
	typeExpandString = 2
	typeBinary       = 3
	typeDword        = 4
	typeMultiString  = 7
	typeQword        = 11
)

// A Value is a registry value. The zero Value stands for an absent one.
type Value struct {
	hive   *Hive
	cell   []byte
	offset uint32
}

// AppendValues appends each of the key's values once, in their stored order.
func (k Key) AppendValues(dst []Value) []Value {
	if !k.Exists() {
		return dst
	}
	h, count := k.hive, int64(le.Uint32(k.cell[36:]))
	list := h.cell(le.Uint32(k.cell[40:]))
	// Windows clears the pointer with the count, so one that still leads to a
	// value shows that the count was lost.
	if count > int64(len(list)/4) || k.wiped(40, 60) || count == 0 && list != nil && h.value(le.Uint32(list)).Exists() {
		h.fault("the list of values of the key", k.offset)
		count = int64(len(list) / 4)
	}
	start := len(dst)
	for list = list[:4*count]; len(list) > 0; list = list[4:] {
		v := h.value(le.Uint32(list))
		if !h.spend(4 + len(v.cell)) {
			break
		}
		if v.Exists() {
			dst = append(dst, v)
		} else {
			h.fault("a value of the key", k.offset)
		}
	}
	if hasRepeats(dst[start:], Value.at) {
		h.fault("the list of values of the key", k.offset)
		dst = dst[:start+len(withoutRepeats(dst[start:], Value.at))]
	}
	// Data claims a value's first slot, so the second marks that it was listed.
	const secondSlot = 8
	if h.claim(k.offset + secondSlot) {
		for _, v := range dst[start:] {
			if !h.claim(v.offset + secondSlot) {
				h.fault("a value of the key", k.offset) // it is another key's too
			}
		}
	}
	return dst
}

func (h *Hive) value(offset uint32) Value {
	cell := h.cell(offset)
	if len(cell) < valueHeaderSize || !hasSignature(cell, 0, "vk") {
		return Value{}
	}
	end := valueHeaderSize + int(le.Uint16(cell[2:]))
	if end > len(cell) {
		return Value{}
	}
	return Value{h, cell[:end], offset}
}

func (v Value) at() uint32 { return v.offset }

// Value finds a value by its ASCII name, ignoring case.
func (k Key) Value(name string) Value {
	var stack [32]Value
	for _, v := range k.AppendValues(stack[:0]) {
		if v.Is(name) {
			return v
		}
	}
	return Value{}
}

// Exists reports whether v is a value.
func (v Value) Exists() bool { return v.hive != nil }

func (v Value) name() name {
	if !v.Exists() {
		return name{}
	}
	return name{v.cell[valueHeaderSize:], le.Uint16(v.cell[16:])&valueNarrowName != 0}
}

// Name returns the value's name, which is empty for a key's default value.
func (v Value) Name() string { return v.name().String() }

// Is compares the value's name with an ASCII one, ignoring case.
func (v Value) Is(name string) bool { return v.name().is(name) }

func (v Value) kind() uint32 {
	if !v.Exists() {
		return 0
	}
	return le.Uint32(v.cell[12:])
}

// IsBinary reports whether the type is REG_BINARY.
func (v Value) IsBinary() bool { return v.kind() == typeBinary }

// Data returns the value's bytes, which the caller must not change. After
// damage they may be too few, or hold zeros for a lost segment.
func (v Value) Data() []byte {
	if !v.Exists() {
		return nil
	}
	h, size := v.hive, int64(le.Uint32(v.cell[4:]))
	var data []byte
	if size&dataIsInline != 0 {
		size, data = size-dataIsInline, v.cell[8:12]
	} else if size > 0 {
		offset := le.Uint32(v.cell[8:])
		if data = h.cell(offset); data != nil && h.claim(v.offset) && !h.claim(offset) {
			h.fault("the data of the value", v.offset) // it is another value's too
		}
		// Hives before version 1.4 keep even large data in one cell.
		if size > segmentSize && size > int64(len(data)) && len(data) >= 8 && hasSignature(data, 0, "db") {
			data = v.joinSegments(data, int(min(size, int64(len(h.bins)))))
		}
	}
	if size > int64(len(data)) {
		h.fault("the data of the value", v.offset)
		size = int64(len(data))
	}
	if !h.spend(int(size)) {
		return nil
	}
	return data[:size:size]
}

func (v Value) joinSegments(header []byte, size int) []byte {
	h := v.hive
	list := h.cell(le.Uint32(header[4:]))
	count := min(int(le.Uint16(header[2:])), len(list)/4)
	if h.work < 0 {
		return nil
	}
	data := make([]byte, min(size, count*segmentSize))
	for part := range slices.Chunk(data, segmentSize) {
		if copy(part, h.cell(le.Uint32(list))) < len(part) {
			h.fault("the data of the value", v.offset)
		}
		list = list[4:]
	}
	return data
}

// Text returns a string value, or the first of a multi-string. Values of other
// types give "".
func (v Value) Text() string {
	switch v.kind() {
	case typeString, typeExpandString, typeMultiString:
		return wintypes.UTF16Z(v.Data())
	default:
		return ""
	}
}

// HidesText reports whether a string value goes on behind the NUL that ends Text.
func (v Value) HidesText() bool {
	if kind := v.kind(); kind != typeString && kind != typeExpandString {
		return false
	}
	ended := false
	for data := v.Data(); len(data) >= 2; data = data[2:] {
		if data[0]|data[1] == 0 {
			ended = true
		} else if ended {
			return true
		}
	}
	return false
}

// Uint returns a DWORD or QWORD value, or binary data of their sizes.
func (v Value) Uint() (n uint64, ok bool) {
	switch v.kind() {
	case typeDword, typeQword, typeBinary:
		if data := v.Data(); len(data) == 4 {
			return uint64(le.Uint32(data)), true
		} else if len(data) == 8 {
			return le.Uint64(data), true
		}
	}
	return 0, false
}
