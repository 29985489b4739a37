#pragma once

#include <memory>
#include <typeindex>
#include <unordered_map>

namespace pong {

/// Holds what features remember, without knowing them. Each has a type of its own, made on first use.
class FeatureStates {
public:
    template <class State>
    State& of() const {
        std::shared_ptr<void>& state = states_[typeid(State)];
        if (!state) state = std::make_shared<State>();
        return *static_cast<State*>(state.get());
    }

private:
    // Not an ordered map: MinGW can rank two types so that neither comes first, and they would share a place.
    mutable std::unordered_map<std::type_index, std::shared_ptr<void>> states_;
};

}  // namespace pong
