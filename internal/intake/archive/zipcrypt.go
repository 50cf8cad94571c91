package archive

import (
	"archive/zip"
	"bytes"
	"cmp"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/pbkdf2"
	"crypto/sha1"
	"crypto/subtle"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"

	legacy "github.com/yeka/zip"
)

// methodAES marks an entry that WinZip's AES specification describes.
const methodAES = 99

func isEncrypted(f *zip.File) bool { return f.Flags&zipEncrypted != 0 }

// zipPassword tries the passwords on the smallest entries that can tell them
// apart. An entry's own check passes one wrong password in 256.
func (u *unpacking) zipPassword(entries []*zip.File) (string, error) {
	locked := slices.DeleteFunc(slices.Clone(entries), func(f *zip.File) bool { return !isEncrypted(f) || zipMember(f).refusal != "" })
	if len(locked) == 0 {
		return "", nil
	}
	slices.SortStableFunc(locked, func(a, b *zip.File) int {
		return cmp.Compare(a.UncompressedSize64-1, b.UncompressedSize64-1) // which puts empty ones last
	})
	probes := locked[:1]
	for _, f := range locked[1:min(len(locked), maxProbes)] {
		if f.UncompressedSize64 > 0 {
			probes = append(probes, f)
		}
	}
	return u.choosePassword(func(password string) bool {
		return slices.ContainsFunc(probes, func(f *zip.File) bool { return opensZipEntry(f, password) })
	})
}

func opensZipEntry(f *zip.File, password string) bool {
	size := int64(probeSize)
	if f.Method == zip.Store {
		size = math.MaxInt64 // only its checksum can tell
	}
	r, err := openZipEntry(f, password)
	if err == nil {
		_, err = io.Copy(io.Discard, io.LimitReader(r, size))
	}
	return err == nil
}

// openZipCrypto reads the traditional encryption of the APPNOTE, section 6.1.
// The library's own reader would hold the whole entry in memory.
func openZipCrypto(f *zip.File, stored io.Reader, password string) (io.Reader, error) {
	plain := cipher.StreamReader{S: zipCrypto{legacy.NewZipCrypto([]byte(password))}, R: stored}
	var header [12]byte
	if _, err := io.ReadFull(plain, header[:]); err != nil {
		return nil, errCutShort
	}
	check := byte(f.CRC32 >> 24)
	if f.Flags&zipHasDescriptor != 0 {
		check = byte(f.ModifiedTime >> 8)
	}
	if header[len(header)-1] != check {
		return nil, ErrWrongPassword
	}
	r, err := codingOf(f).decode(plain)
	return &unprovenReader{r: r}, err
}

type zipCrypto struct{ *legacy.ZipCrypto }

func (z zipCrypto) XORKeyStream(dst, src []byte) { copy(dst, z.Decrypt(src)) }

// An aesField is the extra field of an entry of methodAES.
type aesField struct {
	Version  uint16
	Vendor   [2]byte
	Strength uint8
	Method   uint16
}

func aesFieldOf(f *zip.File) (field aesField, ok bool) {
	const id, headerSize = 0x9901, 4
	for extra := f.Extra; f.Method == methodAES && isEncrypted(f) && len(extra) >= headerSize; {
		if binary.LittleEndian.Uint16(extra) == id {
			_, err := binary.Decode(extra[headerSize:], binary.LittleEndian, &field)
			return field, err == nil && field.Strength >= 1 && field.Strength <= 3
		}
		extra = extra[min(headerSize+int(binary.LittleEndian.Uint16(extra[2:])), len(extra)):]
	}
	return field, false
}

// openAES reads a salt, a check of the password, the data, and a code that
// vouches for the data in the place of a checksum.
func openAES(f *zip.File, stored io.Reader, password string) (io.Reader, error) {
	const checkSize, codeSize, rounds = 2, 10, 1000
	field, _ := aesFieldOf(f) // zipMember refuses an entry without one
	keySize := 8 + 8*int(field.Strength)
	header := make([]byte, keySize/2+checkSize)
	dataSize := int64(f.CompressedSize64) - int64(len(header)) - codeSize
	if _, err := io.ReadFull(stored, header); err != nil || dataSize < 0 {
		return nil, errCutShort
	}
	salt, check := header[:keySize/2], header[keySize/2:]
	keys, err := pbkdf2.Key(sha1.New, password, salt, rounds, 2*keySize+checkSize)
	if err != nil {
		return nil, err
	}
	if !bytes.Equal(keys[2*keySize:], check) {
		return nil, ErrWrongPassword
	}
	block, err := aes.NewCipher(keys[:keySize])
	if err != nil {
		return nil, err
	}
	mac := hmac.New(sha1.New, keys[keySize:2*keySize])
	encrypted := io.TeeReader(io.LimitReader(stored, dataSize), mac)
	plain, err := codingOf(f).decompress(cipher.StreamReader{S: &littleEndianCTR{block: block}, R: encrypted})
	if err != nil {
		return nil, err
	}
	return io.MultiReader(plain, finalCheck(func() error {
		_, err := io.Copy(io.Discard, encrypted)
		code, codeErr := io.ReadAll(stored)
		if err = errors.Join(err, codeErr); err == nil && !hmac.Equal(code, mac.Sum(nil)[:codeSize]) {
			return errChecksum
		}
		return err
	})), nil
}

// littleEndianCTR is counter mode as WinZip counts. The standard library's is big-endian.
type littleEndianCTR struct {
	block        cipher.Block
	counter      uint64
	nonce, space [aes.BlockSize]byte
	unused       []byte
}

func (c *littleEndianCTR) XORKeyStream(dst, src []byte) {
	for len(src) > 0 {
		if len(c.unused) == 0 {
			c.counter++
			binary.LittleEndian.PutUint64(c.nonce[:], c.counter)
			c.block.Encrypt(c.space[:], c.nonce[:])
			c.unused = c.space[:]
		}
		n := subtle.XORBytes(dst, src, c.unused)
		dst, src, c.unused = dst[n:], src[n:], c.unused[n:]
	}
}
