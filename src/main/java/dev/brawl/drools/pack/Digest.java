package dev.brawl.drools.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/** A hash of a sequence of values, in which their boundaries count. */
public final class Digest {
    private final MessageDigest sha = DigestUtils.getSha256Digest();

    public Digest add(String text) {
        return add(text.getBytes(UTF_8));
    }

    public Digest add(byte[] bytes) {
        sha.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        sha.update(bytes);
        return this;
    }

    /** The result, as 32 hexadecimal digits. */
    public String hex() {
        return HexFormat.of().formatHex(sha.digest(), 0, 16);
    }
}
