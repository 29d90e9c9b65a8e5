// A folder of Emscripten's file system whose files are BlockFiles. Emscripten's own are each one array, which is
// copied whole as it grows or shrinks.

import { BlockFile } from "./block_file.js";

/** @typedef {import("./game.js").FileNode} FileNode */
/** @typedef {{path: string, file: BlockFile, modified: number}} FolderEntry */

/** ENODEV. SQLite would take EIO for damage to the file. */
const noDevice = 43;

export class Folder {
    /** Is told of each range of bytes that changes. @type {(file: BlockFile, from: number, to: number) => void} */
    onChange = () => undefined;
    /** Whether a read, a write or the game has failed, after which the files may not be whole. */
    hasFailed = false;

    /** A file lasts while it has a name or is open. @type {WeakMap<FileNode, {file: BlockFile, users: number}>} */
    #contents = new WeakMap();
    #files;
    #path;
    #root;
    #cache;

    /**
     * @param {import("./game.js").Files} files
     * @param {string} path
     * @param {import("./block_cache.js").BlockCache} cache
     */
    constructor(files, path, cache) {
        this.#files = files;
        this.#path = path;
        this.#cache = cache;
        files.mkdirTree(path);
        this.#root = files.lookupPath(path).node;
        this.#adoptFolder(this.#root);
    }

    /** Every file, with those of the folders inside. */
    entries() {
        /** @type {FolderEntry[]} */
        const found = [];
        /** @type {(folder: FileNode, parent: string) => void} */
        const addFrom = ({ contents }, parent) => {
            for (const name in contents) {
                const node = contents[name];
                const file = this.#contents.get(node)?.file;
                if (file) {
                    found.push({ path: `${parent}/${name}`, file, modified: node.timestamp });
                } else {
                    addFrom(node, `${parent}/${name}`);
                }
            }
        };
        addFrom(this.#root, this.#path);
        return found;
    }

    /**
     * Makes an empty file. What is then written straight to it is not told to onChange.
     * @param {string} path
     * @param {number} modified
     */
    create(path, modified) {
        this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#files.writeFile(path, new Uint8Array());
        this.#files.utime(path, modified, modified);
        return this.#contentOf(this.#files.lookupPath(path).node).file;
    }

    /** The file as it is now, even if it is removed meanwhile. @param {string} path */
    async toBlob(path) {
        const { node } = this.#files.lookupPath(path);
        const content = this.#contentOf(node);
        ++content.users;
        try {
            return await content.file.toBlob();
        } finally {
            this.#release(node);
        }
    }

    /** @param {string} path */
    remove(path) {
        this.#files.unlink(path);
    }

    clear() {
        for (const { path } of this.entries()) {
            this.remove(path);
        }
    }

    /** @param {FileNode} node */
    #contentOf(node) {
        const content = this.#contents.get(node);
        if (!content) {
            throw new Error(`not a file in ${this.#path}`);
        }
        return content;
    }

    /** @param {FileNode} node */
    #release(node) {
        const content = this.#contentOf(node);
        --content.users;
        if (content.users === 0) {
            content.file.resize(0);
        }
    }

    /** A name has come or gone. @param {FileNode} node */
    #noteName(node) {
        const content = this.#contents.get(node);
        if (content) {
            this.onChange(content.file, 0, 0);
        }
    }

    /** @param {FileNode | undefined} node */
    #noteRemoval(node) {
        if (node && this.#contents.has(node)) {
            this.#noteName(node);
            this.#release(node);
        }
    }

    /** @param {FileNode} folder */
    #adoptFolder(folder) {
        const plain = folder.node_ops;
        folder.node_ops = {
            ...plain,
            mknod: (parent, name, mode, device) => {
                const node = plain.mknod(parent, name, mode, device);
                if (this.#files.isDir(mode)) {
                    this.#adoptFolder(node);
                } else {
                    this.#adoptFile(node);
                }
                return node;
            },
            rename: (node, parent, name) => {
                const replaced = parent.contents?.[name];
                plain.rename(node, parent, name);
                if (replaced) {
                    // Emscripten 3.1.58 leaves it in its table of names, to come back once the new file is removed.
                    this.#files.destroyNode(replaced);
                }
                this.#noteRemoval(replaced);
                this.#noteName(node);
            },
            unlink: (parent, name) => {
                const node = parent.contents?.[name];
                plain.unlink(parent, name);
                this.#noteRemoval(node);
            },
        };
    }

    /** @param {FileNode} node */
    #adoptFile(node) {
        const file = new BlockFile(this.#cache);
        const content = { file, users: 1 };
        this.#contents.set(node, content);
        Object.defineProperty(node, "usedBytes", { get: () => file.size });
        const plain = node.node_ops;
        node.node_ops = {
            ...plain,
            setattr: (_, { size, ...others }) => {
                plain.setattr(node, others);
                if (size !== undefined) {
                    this.onChange(file, Math.min(size, file.size), Math.max(size, file.size));
                    this.#guard(() => {
                        file.resize(size);
                    });
                }
            },
        };
        node.stream_ops = {
            llseek: node.stream_ops.llseek,
            open: () => ++content.users,
            dup: () => ++content.users,
            close: () => {
                this.#release(node);
            },
            read: (_, heap, offset, length, position) =>
                this.#guard(() => file.read(new Uint8Array(heap.buffer, heap.byteOffset + offset, length), position)),
            write: (_, heap, offset, length, position) => {
                node.timestamp = Date.now();
                this.onChange(file, Math.min(position, file.size), position + length);
                this.#guard(() => {
                    file.write(new Uint8Array(heap.buffer, heap.byteOffset + offset, length), position);
                });
                return length;
            },
        };
        this.#noteName(node);
    }

    /**
     * @template Result
     * @param {() => Result} work
     */
    #guard(work) {
        try {
            return work();
        } catch (error) {
            console.warn(error);
            this.hasFailed = true;
            throw new this.#files.ErrnoError(noDevice);
        }
    }
}
