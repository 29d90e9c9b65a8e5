# The libraries of hopstone-board. Only the sources that it needs are compiled, since their own configure scripts take
# longer than that does.

set(folder ${sources}/libmicrohttpd/src)
set(files connection daemon internal memorypool mhd_compat mhd_itc mhd_mono_clock mhd_send mhd_sockets mhd_str
          mhd_threads reason_phrase response sysfdsetsize)
list(TRANSFORM files REPLACE .+ ${folder}/microhttpd/\\0.c)
library(microhttpd Built::microhttpd ${folder}/include ${files})
# The source's own configuration for Windows is for Microsoft's compiler, so the definitions below stand for it.
file(CONFIGURE OUTPUT microhttpd/MHD_config.h CONTENT "")
target_include_directories(microhttpd PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/microhttpd)
set(present ASSERT CALLOC ERRNO_H FCNTL_H GETSOCKNAME INET6 INTTYPES_H LIMITS_H SNPRINTF STDBOOL_H STDDEF_H STDINT_H
            STDIO_H STDLIB_H STRING_H SYS_STAT_H SYS_TYPES_H TIME_H UNISTD_H W32_GMTIME_S WINDOWS_H WINSOCK2_H WS2TCPIP_H
            __FUNC__ __LSEEKI64)
list(TRANSFORM present PREPEND HAVE_)
target_compile_definitions(microhttpd PRIVATE ${present} BUILDING_MHD_LIB WINDOWS MINGW MHD_USE_W32_THREADS
                           MHD_USE_GETSOCKNAME _MHD_ITC_SOCKETPAIR INLINE_FUNC "_MHD_static_inline=static inline"
                           _MHD_NORETURN=_Noreturn SIZEOF_SIZE_T=8 SIZEOF_STRUCT_TIMEVAL_TV_SEC=4 SIZEOF_UINT64_T=8
                           SIZEOF_UNSIGNED_INT=4 SIZEOF_UNSIGNED_LONG_LONG=8)
# The server hands the library its sets for select(), which would hold only 64 sockets.
target_compile_definitions(microhttpd PUBLIC FD_SETSIZE=2048)
target_link_libraries(microhttpd PUBLIC ws2_32)

# Hashes and random bytes, and what sodium_init() names.
set(folder ${sources}/libsodium/src/libsodium)
set(files sodium/c*.c sodium/runtime.c sodium/utils.c randombytes/randombytes.c randombytes/sysrandom/*.c
          crypto_generichash/crypto_generichash.c crypto_generichash/blake2b/ref/*blake2b.c
          crypto_generichash/blake2b/ref/*-ref.c crypto_pwhash/argon2/argon2-core.c crypto_pwhash/argon2/*-ref.c
          crypto_pwhash/argon2/blake2b-long.c crypto_onetimeauth/poly1305/*.c crypto_onetimeauth/poly1305/donna/*.c
          crypto_scalarmult/curve25519/*.c crypto_scalarmult/curve25519/ref10/*.c crypto_core/ed25519/ref10/*.c
          crypto_core/salsa/ref/*.c crypto_stream/chacha20/*.c crypto_stream/chacha20/ref/*.c crypto_stream/salsa20/*.c
          crypto_stream/salsa20/ref/*.c crypto_verify/sodium/*.c)
list(TRANSFORM files PREPEND ${folder}/)
file(GLOB files ${files})
library(sodium Built::sodium ${folder}/include ${files})
configure_file(${sources}/libsodium/builds/msvc/version.h sodium/sodium/version.h COPYONLY)
target_include_directories(sodium PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/sodium ${folder}/include/sodium)
target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED NATIVE_LITTLE_ENDIAN HAVE_TI_MODE)
# The server hashes only tokens, so speed matters less than the time to compile.
target_compile_options(sodium PRIVATE -O0)

library(utf8proc Built::utf8proc ${sources}/utf8proc ${sources}/utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

add_library(board INTERFACE)
add_library(Found::board ALIAS board)
target_link_libraries(board INTERFACE microhttpd sodium utf8proc z iphlpapi)
