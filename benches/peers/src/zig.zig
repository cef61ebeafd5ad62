//! KangarooTwelve from Zig's standard library, for `zig.rs` to load.

const std = @import("std");

const Piece = extern struct { start: [*]const u8, len: usize };

/// The three ways to hash. `zig.rs` has the same.
const Way = enum(u8) { at_once, in_pieces, on_threads };

var pool: ?std.Io.Threaded = null;

fn hash(comptime Kt: type, way: Way, pieces: []const Piece, output: []u8) !void {
    const first = pieces[0].start[0..pieces[0].len];
    switch (way) {
        .at_once => try Kt.hash(first, output, .{}),
        .in_pieces => {
            var hasher = Kt.init(.{});
            for (pieces) |piece| hasher.update(piece.start[0..piece.len]);
            hasher.final(output);
        },
        .on_threads => {
            const allocator = std.heap.c_allocator;
            if (pool == null) pool = .init(allocator, .{});
            try Kt.hashParallel(first, output, .{}, allocator, pool.?.io());
        },
    }
}

export fn kt(digest_len: usize, way: Way, pieces: [*]const Piece, count: usize, output: [*]u8, len: usize) bool {
    const sha3 = std.crypto.hash.sha3;
    const outcome = if (digest_len == 32)
        hash(sha3.KT128, way, pieces[0..count], output[0..len])
    else
        hash(sha3.KT256, way, pieces[0..count], output[0..len]);
    outcome catch return false;
    return true;
}
