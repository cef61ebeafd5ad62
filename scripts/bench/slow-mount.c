// Shows the current folder as a read-only FUSE mount that answers like a distant server: each open
// and each read, of a file or of a folder, takes 1 ms longer. Any number of them may wait at once.
//
//   slow-mount MOUNT_POINT     `fusermount3 -u MOUNT_POINT` ends it

#define FUSE_USE_VERSION 312

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fuse.h>
#include <stdio.h>
#include <unistd.h>

enum { DELAY_MICROSECONDS = 1000, MAX_WAITING = 256 };

// The folder that is shown. libfuse leaves it when it goes into the background.
static int root;

static const char *from_root(const char *path) {
    return path[1] ? path + 1 : ".";
}

static void *start(struct fuse_conn_info *connection, struct fuse_config *config) {
    // By default the kernel sends only 12 reads at a time.
    connection->max_background = connection->congestion_threshold = MAX_WAITING;
    return NULL;
}

static int get_attributes(const char *path, struct stat *attributes, struct fuse_file_info *file) {
    return fstatat(root, from_root(path), attributes, AT_SYMLINK_NOFOLLOW) ? -errno : 0;
}

// The kernel forgets a file's cached pages at each open, so every run is cold.
static int open_slowly(const char *path, struct fuse_file_info *file) {
    usleep(DELAY_MICROSECONDS);
    int descriptor = openat(root, from_root(path), O_RDONLY);
    file->fh = descriptor;
    return descriptor < 0 ? -errno : 0;
}

static int read_slowly(const char *path, char *buffer, size_t len, off_t offset,
                       struct fuse_file_info *file) {
    usleep(DELAY_MICROSECONDS);
    ssize_t got = pread(file->fh, buffer, len, offset);
    return got < 0 ? -errno : got;
}

// libfuse asks for a whole folder once, and hands it to the kernel in pieces.
static int list_slowly(const char *path, void *list, fuse_fill_dir_t add, off_t offset,
                       struct fuse_file_info *file, enum fuse_readdir_flags flags) {
    usleep(DELAY_MICROSECONDS);
    DIR *folder = fdopendir(openat(file->fh, ".", O_RDONLY));
    if (!folder) return -errno;
    for (struct dirent *entry; (entry = readdir(folder));) {
        add(list, entry->d_name, &(struct stat){.st_mode = DTTOIF(entry->d_type)}, 0, 0);
    }
    return closedir(folder);
}

static int release(const char *path, struct fuse_file_info *file) {
    return close(file->fh);
}

int main(int count, char **arguments) {
    static const struct fuse_operations operations = {
        .init = start,
        .getattr = get_attributes,
        .open = open_slowly,
        .read = read_slowly,
        .release = release,
        .opendir = open_slowly,
        .readdir = list_slowly,
        .releasedir = release,
    };
    if (count != 2) {
        fputs("usage: slow-mount MOUNT_POINT\n", stderr);
        return 2;
    }
    root = open(".", O_RDONLY);
    char options[32];
    snprintf(options, sizeof options, "-oro,max_threads=%d", MAX_WAITING);
    char *fuse_arguments[] = {arguments[0], options, arguments[1]};
    return fuse_main(3, fuse_arguments, &operations, NULL);
}
