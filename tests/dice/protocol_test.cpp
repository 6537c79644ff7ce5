#include "dice/protocol.hpp"

#include <gmock/gmock.h>

#include "dice/crypto.hpp"

namespace estafette {
namespace {

using ::testing::ElementsAre;

// The test vector of docs/dice.md.
constexpr const char* commitment = "fb7bd6318349e805994fe4aa5b84f1a605b789902ad844ea991f6f9ba55394f7";
constexpr const char* salt = "770d1fc253a67fc97d060f5554a31a749eba38fa3fee4a7e7d8d53433edba883";
constexpr const char* link_1 = "96cf46f9e9312ea9ad00f5f9e63b25643f701246357068549a6c2ea3d163bf1e";
constexpr const char* link_2 = "50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c";

TEST(Dice, TheSaltIsTheGameAndThePhrases) {
    const std::vector<std::string> phrases{"vive l'empereur", "up guards"};
    EXPECT_EQ(salt_of("g1", phrases), salt);
}

TEST(Dice, TheTestVectorsLinksChainAndGiveItsDice) {
    EXPECT_EQ(sha256(link_1), commitment);
    EXPECT_EQ(sha256(link_2), link_1);
    EXPECT_THAT(dice_of(link_1, salt, 5, 6), ElementsAre(2, 5, 6, 6, 3));
    EXPECT_THAT(dice_of(link_2, salt, 2, 6), ElementsAre(6, 5));
}

TEST(Dice, EveryLinkOfAChainHashesToTheOneBefore) {
    const HashChain chain = HashChain::ending_in(link_2, 600);
    ASSERT_EQ(chain.length(), 768);
    EXPECT_EQ(chain.kept().size(), 4U);
    EXPECT_EQ(chain.link(0), chain.commitment());
    EXPECT_EQ(chain.link(768), link_2);
    for (int n = 1; n <= chain.length(); ++n) ASSERT_EQ(sha256(chain.link(n)), chain.link(n - 1)) << n;
    EXPECT_THROW((void)chain.link(769), std::out_of_range);
}

// Draw m has the same formula as die m, which for link 1 gives 5 at m = 1 and 6 at m = 2: items 4 and 5, from 0.
TEST(Dice, ADrawCountsAlongTheCandidatesInAscendingOrder) {
    EXPECT_EQ(draw_of(link_1, salt, 1, {100, 9, 20, 3, 41, 7}), 41);
    EXPECT_EQ(draw_of(link_1, salt, 2, {100, 9, 20, 3, 41, 7}), 100);
}

TEST(Dice, DecoysComeUpAtTheirOdds) {
    int decoys = 0;
    for (int j = 0; j < 4000; ++j) decoys += decoy_of(link_1, salt, j, 20) ? 1 : 0;
    EXPECT_NEAR(decoys, 200, 55);  // Four standard deviations.
}

TEST(Signatures, HoldOnlyForTheirOwnTextAndKey) {
    const Signer host(link_1);
    const std::string signature = host.sign("estafette:g1:0:head");
    EXPECT_TRUE(signature_holds(host.public_key(), "estafette:g1:0:head", signature));
    EXPECT_FALSE(signature_holds(host.public_key(), "estafette:g1:1:head", signature));
    EXPECT_FALSE(signature_holds(Signer(link_2).public_key(), "estafette:g1:0:head", signature));
    EXPECT_FALSE(signature_holds("not hex", "estafette:g1:0:head", signature));
    EXPECT_FALSE(signature_holds(host.public_key(), "estafette:g1:0:head", signature.substr(2)));
}

}  // namespace
}  // namespace estafette
