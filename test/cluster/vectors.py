"""A few ids of each format, from its specification or made by its reference library.

Each table is the names of its columns and then its rows, as words. A row can take several lines.
"" is the empty string, and NULL is NULL.
"""

SAMPLES = {
    # hypersistence-tsid 2.1.4.
    "tsid": """
        int8 text unix_ms
        1 0000000000001 1577836800000
        -1 FZZZZZZZZZZZZ 5975883311103
        -1306813355683171043 EVQA45N1C9D8X 5664314727691
        1029479215834649965 0WJBHWHSQHNBD 1823283771853
    """,
    # Python's shortuuid 1.0.11.
    "shortuuid": """
        uuid text
        00000000-0000-0000-0000-000000000001 2222222222222222222223
        ffffffff-ffff-ffff-ffff-ffffffffffff oZEq7ovRbLq6UnGMPwc8B5
        5a4aecc5-6c05-4136-b667-7e588a3b83e4 J5i7mUYBsLhvZBpWchwd38
        f0d1cfb4-1967-4218-9da4-a5ac44bafe9d krHYxzQJAebWxgfPG3Gs5c
    """,
    # npm's short-uuid 6.0.3, Ruby's base58 0.2.3 and npm's bs58 6.0.0, in the columns' order.
    "base58_uuid": """
        uuid flickr_padded flickr_unpadded bitcoin_bytes
        ffffffff-ffff-ffff-ffff-ffffffffffff xBuEXKpA6iqZQK5Kf2TnkV xBuEXKpA6iqZQK5Kf2TnkV
            YcVfxkQb6JRzqk5kF2tNLv
        01c781e0-10c0-7535-83eb-45f19978d9fd 1dK8KKSUB3BgxkjK42D4sV dK8KKSUB3BgxkjK42D4sV
            Dk8kksuc3cGYLKk42e4Tv
        00004fbf-a841-2b3e-1fff-ee20d1fd6d39 111vjsPRiT7THHYAGze4aK vjsPRiT7THHYAGze4aK
            11WKTprJt7tiiybhaE4Ak
    """,
    # npm's bs58 6.0.0 for bitcoin, and base-x 5.0.1 for the others.
    "base58_bytes": """
        hex bitcoin flickr ripple
        "" "" "" ""
        00 1 1 r
        000021be 113Zw 113yW rrsZA
        05fa8624c7fba3ff zzzzzzzzzz ZZZZZZZZZZ zzzzzzzzzz
    """,
    # In the rows' order: Twitter's IdWorker (snowflake-2010), @sapphire/snowflake 3.5.5, the
    # function of Instagram's article of 2011, sony/sonyflake 1.3.0, Mastodon's timestamp_id (commit
    # 0486db9), and a value decoded by pgEdge's snowflake 2.6.0.
    "snowflake": """
        layout id unix_ms node sequence
        twitter 6261410309617722251 2781671523847 954 907
        discord 7398119669492129925 3183919579623 650 133
        instagram 1512787489938629508 1494558343637 7320 900
        sonyflake 5402503647208444708 4629672707890 37668 156
        mastodon 101601131446103141 1550310233247 NULL 27749
        pgedge 143137429100470833 1706657822462 394 561
    """,
    # RFC 9562, appendix A.
    "uuid_time": """
        uuid version unix_ms
        c232ab00-9414-11ec-b3c8-9f6bdeced846 1 1645557742000
        1ec9414c-232a-6b00-b3c8-9f6bdeced846 6 1645557742000
        017f22e2-79b0-7cc3-98c4-dc0c0c07398f 7 1645557742000
    """,
    # The first is from RFC 9562, appendix A, and the others from Python 3.11's uuid.
    "uuid_name": """
        namespace name v3 v5
        6ba7b810-9dad-11d1-80b4-00c04fd430c8 www.example.com 5df41881-3aed-3515-88a7-2f4a814cf09e
            2ed6657d-e927-568b-95e1-2665a8aea6a2
        6ba7b811-9dad-11d1-80b4-00c04fd430c8 "" 14cdb9b4-de01-3faa-aff5-65bc2f771745
            1b4db7eb-4057-5ddf-91e0-36dec72071f5
        6ba7b810-9dad-11d1-80b4-00c04fd430c8 café f658bdc1-094e-346d-8373-1cd586a2bccd
            5e2e2331-a683-5e18-b56d-666e31574b41
    """,
    # The C header of stateless-me/uuidv47, commit 81ba63f.
    "uuid47": """
        key_hex v7 facade
        00000000000000000000000000000000 00000000-0000-7000-8000-000000000000
            61bc14fa-dc0a-4000-8000-000000000000
        9847596cc644b57c81b76af8f3a057b3 183a782e-0545-7fc5-ae98-e3cc7cf1d57a
            ff662ae0-1e36-4fc5-ae98-e3cc7cf1d57a
        041624490d9a5d226d2f6be92df929fd 69a32f3e-3538-7c19-afc8-13a2c1470e77
            3527584c-c596-4c19-afc8-13a2c1470e77
    """,
    # NHibernate 5.7.0's GuidCombGenerator.
    "comb": """
        uuid unix_ms
        00000000-0000-4000-8000-000000000000 -2208988800000
        ffffffff-ffff-4fff-bfff-ffff018b8202 3453321599999
        61c8bb85-01c1-4151-8923-bcb7008fa074 1965112975744
        c9bc4362-0998-4531-be1d-a0d700ccb0d4 1348575915369
    """,
    # npm's ulid 3.0.2.
    "ulid": """
        text uuid unix_ms
        00000000000000000000000001 00000000-0000-0000-0000-000000000001 0
        7ZZZZZZZZZZZZZZZZZZZZZZZZZ ffffffff-ffff-ffff-ffff-ffffffffffff 281474976710655
        1Q04XTSBKN2K1G51NA3RPE8C45 37013bac-ae75-14c3-0286-aa1e2ce43085 60478435667573
        1FD0TT0VNFRDT4HRWB4B43VM3Q 2f6835a0-6eaf-c374-48e3-8b22c83dd077 52124622810799
    """,
    # npm's bson 6.10.4.
    "objectid": """
        hex unix_ms
        000000000000000000000001 0
        ffffffffffffffffffffffff 4294967295000
        735e399e307d42e1ff72d381 1935554974000
        6a40d89bd79bd84a55c9dc3b 1782634651000
    """,
    # @firebase/database 1.1.5.
    "pushid": """
        text unix_ms random_hex
        -------------------0 0 000000000000000001
        zzzzzzzzzzzzzzzzzzzz 281474976710655 ffffffffffffffffff
        -K7tJ4yFKBzS8kx9yAm3 1452660514704 54cfdd270f4af8bc84
        -Jjqjz_rtw3VXmbRiaKQ 1425773951351 e7c1208b29dcba655b
    """,
    # segmentio/ksuid 1.0.4.
    "ksuid": """
        text hex unix_ms
        000000000000000000000000001 0000000000000000000000000000000000000001 1400000000000
        aWgEPTl1tmebfsQzFP4bxwgy80V ffffffffffffffffffffffffffffffffffffffff 5694967295000
        4cKpiIkV8xUZJogpEC7QqnguLyb 205e133c2ce1800f44f8d4e48c2b7ec5d7683fc1 1943036220000
        F00wA2FD8Pzk0gYtVrz2FmRbiJp 69210c217a4fe78ee19bc52d4a953fbcf89b54c5 3163773473000
    """,
    # The valid cases of the TypeID specification 0.3.0.
    "typeid": """
        text prefix uuid
        0000000000000000000000000g "" 00000000-0000-0000-0000-000000000010
        7zzzzzzzzzzzzzzzzzzzzzzzzz "" ffffffff-ffff-ffff-ffff-ffffffffffff
        prefix_0123456789abcdefghjkmnpqrs prefix 0110c853-1d09-52d8-d73e-1194e95b5f19
        prefix_01h455vb4pex5vsknk084sn02q prefix 01890a5d-ac96-774b-bcce-b302099a8057
    """,
    # The invalid cases of the same specification.
    "typeid_invalid": """
        text reason
        PREFIX_00000000000000000000000000 prefix-uppercase
        12345_00000000000000000000000000 prefix-numeric
        pre.fix_00000000000000000000000000 prefix-period
        préfix_00000000000000000000000000 prefix-non-ascii
        prefix_8zzzzzzzzzzzzzzzzzzzzzzzzz suffix-overflow
    """,
    # npm's shortid 2.2.8 and 2.2.4.
    "shortid": """
        text worker
        BJ_EdwQi 0
        BxJbzugH 1
        SD5m6W_1kW 8
        VC0ROisEj4 15
    """,
    # Python's sqids 0.5.1.
    "sqids": """
        numbers alphabet min_length text
        {1,2,3} abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 0 86Rf07
        {0,0} abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 0 SvIz
        {9} 0123456789abcdef 20 ac6f34e2d98b61507cab
    """,
    # The same, with its default blocklist.
    "sqids_blocklist": """
        numbers alphabet min_length text
        {691824} abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 0 vilrp
        {7431663} abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 0 yQMcA
        {390287277149758} abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 12
            s66qy3JPp18j
    """,
}
