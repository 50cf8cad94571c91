package report

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strconv"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/sanctum/sanctum/internal/evidence"
	"github.com/sanctum/sanctum/internal/inert"
)

// AppendRecordJSON appends r as one JSON object with no newline. It decodes to
// what encoding/json's output does, and allocates only to grow dst. Control,
// bidi and invisible characters are written as \u escapes, so a terminal shows
// them inert while the value is unchanged.
func AppendRecordJSON(dst []byte, r *evidence.Record) []byte {
	dst = appendJSONString(append(dst, `{"artifact":`...), string(r.Artifact))
	dst = appendJSONString(append(dst, `,"family":`...), string(r.Family))
	dst = appendJSONString(append(dst, `,"name":`...), r.Name)
	dst = appendJSONText(dst, `,"path":`, r.Path)
	if !r.Time.IsZero() {
		dst = append(appendJSONTime(append(dst, `,"time":"`...), r.Time), '"')
	}
	dst = appendJSONText(dst, `,"time_meaning":`, string(r.TimeMeaning))
	dst = appendJSONString(append(dst, `,"proves":`...), string(r.Proves))
	if r.RunCount != nil {
		dst = strconv.AppendInt(append(dst, `,"run_count":`...), *r.RunCount, 10)
	}
	dst = appendJSONText(dst, `,"sha1":`, r.SHA1)
	dst = appendJSONText(dst, `,"sha256":`, r.SHA256)
	dst = appendJSONText(dst, `,"md5":`, r.MD5)
	dst = appendJSONText(dst, `,"imphash":`, r.Imphash)
	dst = appendJSONText(dst, `,"original_name":`, r.OriginalName)
	dst = appendJSONNumber(dst, `,"pid":`, r.PID)
	dst = appendJSONText(dst, `,"command_line":`, r.CommandLine)
	dst = appendJSONNumber(dst, `,"parent_pid":`, r.ParentPID)
	dst = appendJSONText(dst, `,"parent_path":`, r.ParentPath)
	dst = appendJSONText(dst, `,"parent_command_line":`, r.ParentCommandLine)
	dst = appendJSONNumber(dst, `,"record_id":`, r.RecordID)
	dst = appendJSONText(dst, `,"host":`, r.Host)
	dst = appendJSONText(dst, `,"user":`, r.User)
	dst = appendJSONText(dst, `,"sid":`, r.SID)
	dst = appendJSONList(dst, `,"path_candidates":[`, r.PathCandidates)
	dst = appendJSONList(dst, `,"loaded_files":[`, r.LoadedFiles)
	if len(r.Details) > 0 {
		dst = append(dst, `,"details":{`...)
		for _, f := range r.Details {
			dst = append(appendJSONString(append(appendJSONString(dst, f.Name), ':'), f.Value), ',')
		}
		dst[len(dst)-1] = '}'
	}
	dst = appendJSONString(append(dst, `,"source":{"file":`...), r.Source.File)
	dst = appendJSONText(dst, `,"sha256":`, r.Source.SHA256)
	dst = appendJSONText(dst, `,"place":`, r.Source.Place)
	return append(dst, "}}"...)
}

// appendJSONText, appendJSONNumber and appendJSONList leave out an empty value.
func appendJSONText(dst []byte, key, value string) []byte {
	if value == "" {
		return dst
	}
	return appendJSONString(append(dst, key...), value)
}

func appendJSONNumber(dst []byte, key string, value uint64) []byte {
	if value == 0 {
		return dst
	}
	return strconv.AppendUint(append(dst, key...), value, 10)
}

func appendJSONList(dst []byte, opening string, values []string) []byte {
	if len(values) == 0 {
		return dst
	}
	dst = append(dst, opening...)
	for _, value := range values {
		dst = append(appendJSONString(dst, value), ',')
	}
	dst[len(dst)-1] = ']'
	return dst
}

// appendJSONTime is a quicker t.AppendFormat(dst, time.RFC3339Nano).
func appendJSONTime(dst []byte, t time.Time) []byte {
	year, month, day := t.Date()
	if t.Location() != time.UTC || year < 0 || year > 9999 {
		return t.AppendFormat(dst, time.RFC3339Nano)
	}
	hour, minute, second := t.Clock()
	const form = "0000-00-00T00:00:00.000000000"
	dst = append(dst, form...)
	out, nanos := (*[len(form)]byte)(dst[len(dst)-len(form):]), uint32(t.Nanosecond())
	pair := func(at int, n uint32) { out[at], out[at+1] = byte('0'+n/10), byte('0'+n%10) }
	pair(0, uint32(year)/100)
	pair(2, uint32(year)%100)
	pair(5, uint32(month))
	pair(8, uint32(day))
	pair(11, uint32(hour))
	pair(14, uint32(minute))
	pair(17, uint32(second))
	// The fraction ends with its last digit that is not 0.
	end := len(time.DateTime)
	for at := end + 1; nanos != 0; at++ {
		out[at], nanos, end = byte('0'+nanos/1e8), nanos%1e8*10, at+1
	}
	return append(dst[:len(dst)-len(form)+end], 'Z')
}

// quoteSlack covers the quotes, and the stores of quoteASCII past the end of its text.
const quoteSlack = 32

func appendJSONString(dst []byte, s string) []byte {
	if size := len(dst); cap(dst)-size >= 2*len(s)+quoteSlack {
		if written := quoteASCII(&dst[:size+1][size], s); written > 0 {
			return dst[:size+written]
		}
	}
	return appendAnyString(dst, s)
}

func appendAnyString(dst []byte, s string) []byte {
	dst = append(dst, '"')
	for s != "" {
		dst = slices.Grow(dst, 2*len(s)+8)
		read, written := copyASCII(dst[len(dst):cap(dst)], s)
		if dst, s = dst[:len(dst)+written], s[read:]; s != "" {
			r, size := utf8.DecodeRuneInString(s)
			dst, s = appendJSONRune(dst, r), s[size:]
		}
	}
	return append(dst, '"')
}

// copyASCII copies the printable ASCII at the start of s, escaping \ and ".
// out has room for twice s and eight bytes more. It calls nothing, so its loop
// stays in registers.
func copyASCII(out []byte, s string) (read, written int) {
	for len(s) >= 8 {
		// A word is copied whole, and counted up to its first special byte.
		var w uint64
		if last := len(s) - 8; read <= last {
			w = word(s[read : read+8])
		} else if w = word(s[last:]) >> (8 * uint(read-last) & 63); read == len(s) {
			return read, written
		}
		binary.LittleEndian.PutUint64(out[written:written+8:written+8], w)
		special := specialBytes(w)
		if special == 0 {
			read, written = read+8, written+8
			continue
		}
		plain := bits.TrailingZeros64(special) / 8
		read, written = read+plain, written+plain
		c := byte(w >> (8 * uint(plain) & 63)) // 0 past the end of s
		if c != '\\' && c != '"' {
			return read, written
		}
		out[written+1], out[written] = c, '\\'
		read, written = read+1, written+2
	}
	for ; read < len(s) && ' ' <= s[read] && s[read] <= '~'; read, written = read+1, written+1 {
		if s[read] == '\\' || s[read] == '"' {
			out[written] = '\\'
			written++
		}
		out[written] = s[read]
	}
	return read, written
}

func word(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s[:8])) }

// specialBytes sets the high bit of the first byte of w that is \, " or not
// printable ASCII. A carry may set it in later bytes too.
func specialBytes(w uint64) uint64 {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	// Flipping one bit moves " next to the control characters, so one test finds both.
	return ((w + ones) | ((w ^ 2*ones) - '!'*ones) | ((w ^ '\\'*ones) - ones)) & highs
}

func appendJSONRune(dst []byte, r rune) []byte {
	switch {
	case r == '\n':
		return append(dst, `\n`...)
	case r == '\r':
		return append(dst, `\r`...)
	case r == '\t':
		return append(dst, `\t`...)
	case !inert.Hides(r):
		return utf8.AppendRune(dst, r)
	case r > 0xffff:
		high, low := utf16.EncodeRune(r)
		return appendJSONEscape(appendJSONEscape(dst, high), low)
	default:
		return appendJSONEscape(dst, r)
	}
}

func appendJSONEscape(dst []byte, r rune) []byte {
	const digits = "0123456789abcdef"
	return append(dst, '\\', 'u', digits[r>>12&15], digits[r>>8&15], digits[r>>4&15], digits[r&15])
}
