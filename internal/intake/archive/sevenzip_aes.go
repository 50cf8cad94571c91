package archive

import (
	"bufio"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"unicode/utf16"
)

// The 7z library decrypts with any key and does not say that it did. What a
// wrong key yields is chance, so this coder takes its place and refuses to guess.

// maxKeyPower bounds the hashing of a password to 2^24 rounds. 7-Zip takes 2^19.
const maxKeyPower = 24

var (
	errNoKey       = errors.New("it is encrypted")
	errKeySettings = errors.New("the settings of its encryption are damaged")
)

// A sevenZipKey is a password, and the cipher that was last derived from it.
type sevenZipKey struct {
	password string
	// used is whether the last block that was opened with it is encrypted.
	used bool

	salt  []byte
	power byte
	block cipher.Block
}

// openAESCoder reads two bytes of settings, a salt and the first vector.
func openAESCoder(r *bufio.Reader, properties []byte, _ int64) (io.Reader, error) {
	if len(properties) < 2 {
		return nil, errKeySettings
	}
	power := properties[0] & 0x3f
	saltSize := int(properties[0]>>7 + properties[1]>>4)
	vectorSize := int(properties[0]>>6&1 + properties[1]&0x0f)
	if power > maxKeyPower || len(properties) != 2+saltSize+vectorSize {
		return nil, errKeySettings
	}
	key := coderLimits.key
	if key == nil {
		return nil, errNoKey
	}
	key.used = true
	if err := key.derive(properties[2:][:saltSize], power); err != nil {
		return nil, err
	}
	var vector [aes.BlockSize]byte
	copy(vector[:], properties[2+saltSize:])
	return &cbcReader{encrypted: r, mode: cipher.NewCBCDecrypter(key.block, vector[:])}, nil
}

// derive is slow by design, but the blocks of an archive share their salt.
func (k *sevenZipKey) derive(salt []byte, power byte) (err error) {
	if k.block != nil && k.power == power && slices.Equal(k.salt, salt) {
		return nil
	}
	secret := slices.Clone(salt)
	for _, unit := range utf16.Encode([]rune(k.password)) {
		secret = binary.LittleEndian.AppendUint16(secret, unit)
	}
	hash := sha256.New()
	input := slices.Grow(secret, 8)
	for round := range uint64(1) << power {
		hash.Write(binary.LittleEndian.AppendUint64(input, round))
	}
	k.salt, k.power = salt, power
	k.block, err = aes.NewCipher(hash.Sum(nil))
	return err
}

type cbcReader struct {
	encrypted io.Reader
	mode      cipher.BlockMode
	space     [256 * aes.BlockSize]byte
	unread    []byte
}

func (c *cbcReader) Read(p []byte) (int, error) {
	if len(c.unread) == 0 {
		n, err := io.ReadFull(c.encrypted, c.space[:])
		if n < aes.BlockSize {
			return 0, err
		}
		c.unread = c.space[:n-n%aes.BlockSize]
		c.mode.CryptBlocks(c.unread, c.unread)
	}
	n := copy(p, c.unread)
	c.unread = c.unread[n:]
	return n, nil
}
