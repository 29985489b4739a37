#include "physics/discs/discs.hpp"

#include <bit>
#include <memory_resource>
#include <utility>

#include "physics/damage.hpp"
#include "physics/discs/collision.hpp"
#include "physics/discs/heap.hpp"
#include "physics/discs/jam.hpp"
#include "physics/discs/rebound.hpp"
#include "physics/pieces/response.hpp"

namespace pong {
namespace {

/// Inelastic discs can meet without end in a finite time. One that has had its share of contacts waits out
/// the tick with its velocity kept, and so does any that runs into it.
constexpr std::size_t least_contacts_each = 256;
constexpr std::size_t contacts_shared_by_few = 16384;

enum class Progress { flying, waiting, gone };

/// Where one ball is going, if no other gets in its way.
struct Course {
    Path path;
    Box bounds;                      ///< of its rim, for the rest of the tick
    Flight end;                      ///< just after `contact`, or at the end of the tick
    std::optional<Contact> contact;  ///< its next with a surface
    Vec2 rattle;                     ///< see `keep_to_track`
    std::size_t contacts_had = 0;
    Progress progress = Progress::flying;
};

/// Two balls will meet, or if both are the same, one will meet a surface.
struct Meeting {
    double time = 0;
    std::size_t first = 0;
    std::size_t second = 0;
};

class DiscTick {
public:
    DiscTick(World& world, std::vector<Contact>& contacts, std::pmr::memory_resource* memory)
        : world_(world),
          contacts_(contacts),
          flights_(memory),
          courses_(world.balls.size(), memory),
          meetings_(memory),
          most_contacts_(std::max(least_contacts_each, contacts_shared_by_few / (world.balls.size() + 1))) {
        flights_.reserve(world.balls.size());
        for (const Ball& ball : world.balls) flights_.push_back({ball});
        find_jams(world, flights_);
        for (std::size_t ball = 0; ball < flights_.size(); ++ball)
            keep_to_track(world, flights_[ball], courses_[ball].rattle);
        support_heaps(world, flights_);
    }

    void run() {
        plan_all();
        while (!meetings_.empty()) {
            const Meeting next = *std::ranges::min_element(meetings_, {}, &Meeting::time);
            now_ = next.time;
            ++order_;
            if (next.first == next.second) {
                meet_surface(next.first);
            } else {
                collide(next.first, next.second);
            }
            if (order_ >= 64 && std::has_single_bit(static_cast<unsigned>(order_))) look_for_new_jams();
            if (crushed_) pack(*std::exchange(crushed_, std::nullopt));
        }
        world_.balls.clear();
        for (Course& course : courses_) {
            if (course.rattle != Vec2{}) course.end.ball.velocity = course.end.ball.velocity + course.rattle;
            if (course.progress != Progress::gone) world_.balls.push_back(course.end.ball);
        }
    }

private:
    /// A row can close in the middle of a tick, which shows as a great many contacts.
    void look_for_new_jams() {
        catch_up_all();
        find_jams(world_, flights_);
        plan_all();
    }

    void pack(std::size_t crushed) {
        catch_up_all();
        pack_heap(world_, flights_, crushed);
        plan_all();
    }

    void meet_surface(std::size_t ball) {
        const Contact contact = courses_[ball].contact.value();
        flights_[ball] = courses_[ball].end;
        count_contact(ball);
        if (contact.touch == Touch::pass && is_blocked(ball)) {
            flights_[ball].ball =
                into_portal(world_, world_.barriers[contact.barrier.value()], contact.before);
            return plan_again({ball});
        }
        const bool is_bounce = has_changed_course(contact) && !is_push(world_, flights_[ball], contact);
        if (contact.touch == Touch::out) courses_[ball].progress = Progress::gone;
        if (contact.touch == Touch::out || is_bounce) report(contact);
        if (is_bounce && contact.barrier) {
            take_hit(world_, *contact.barrier);
            if (!is_standing(world_, *contact.barrier)) return plan_all();
        }
        plan_again({ball});
    }

    /// Whether a ball, where it has just been put, overlaps another by more than rounding.
    bool is_blocked(std::size_t ball) const {
        for (std::size_t rival = 0; rival < flights_.size(); ++rival) {
            Ball there = flights_[rival].ball;
            there.position = path_from_now(rival).position;
            if (rival != ball && courses_[rival].progress != Progress::gone &&
                can_collide(flights_[ball].ball, there) &&
                approach_of(world_, flights_[ball].ball, there).gap < -1e-12 * length(world_.size))
                return true;
        }
        return false;
    }

    void collide(std::size_t first, std::size_t second) {
        catch_up(first);
        catch_up(second);
        if (courses_[first].progress == Progress::flying && courses_[second].progress == Progress::flying) {
            const Rebound met = rebound(world_, flights_[first], flights_[second], company_of(first, second));
            if (!met.is_push) {
                report_collision(met.first, flights_[first].ball, met.normal * -1, met.second.id);
                report_collision(met.second, flights_[second].ball, met.normal, met.first.id);
            }
            count_contact(first);
            count_contact(second);
        } else {
            courses_[first].progress = courses_[second].progress = Progress::waiting;
        }
        plan_again({first, second});
    }

    Company company_of(std::size_t first, std::size_t second) const {
        const std::size_t had = std::max(courses_[first].contacts_had, courses_[second].contacts_had);
        return had >= most_contacts_ / 64 ? Company::crowded : Company::clear;
    }

    /// One body's side of a collision. The normal points from the other body to this one.
    void report_collision(const Ball& before, const Ball& after, Vec2 normal, int other_id) {
        report({Touch::bounce, Surface::ball, now_, normal, before, after, {}, other_id});
    }

    void report(Contact contact) {
        contact.order = order_;
        contacts_.push_back(contact);
    }

    void count_contact(std::size_t ball) {
        const std::size_t had = ++courses_[ball].contacts_had;
        if (had >= most_contacts_) courses_[ball].progress = Progress::waiting;
        // A falling heap must not use up its contacts, or it would hang in the air.
        if (had % (most_contacts_ / 8) == 0 && can_pack(world_)) crushed_ = ball;
    }

    Path path_from_now(std::size_t ball) const {
        const Path& path = courses_[ball].path;
        const double flown = now_ - flights_[ball].time;
        return {path.position_at(flown), path.velocity_at(flown), path.acceleration};
    }

    void catch_up(std::size_t ball) {
        Flight& flight = flights_[ball];
        if (courses_[ball].progress == Progress::flying && flight.time < now_) {
            const Path path = path_from_now(ball);
            const Vec2 hop = flight.slide ? flight.ball.velocity - courses_[ball].path.velocity : Vec2{};
            if (flight.slide) flight.ball.spin += flight.slide->spin_up * (now_ - flight.time);
            flight.ball.position = path.position;
            flight.ball.velocity.y = flight.held[Axis::y] ? flight.ball.velocity.y : path.velocity.y + hop.y;
            flight.ball.velocity.x = flight.held[Axis::x] ? flight.ball.velocity.x : path.velocity.x + hop.x;
        }
        flight.time = now_;
    }

    void catch_up_all() {
        for (std::size_t ball = 0; ball < flights_.size(); ++ball) catch_up(ball);
    }

    void plan_course(std::size_t ball) {
        keep_to_track(world_, flights_[ball], courses_[ball].rattle);
        const Flight& flight = flights_[ball];
        Course& course = courses_[ball];
        course.end = flight;
        course.path = {flight.ball.position};
        if (course.progress == Progress::flying) {
            const Paddles paddles = meets_paddles(world_, flight.ball) ? Paddles::solid : Paddles::ignored;
            course.path = path_of(world_, flight, tick_seconds);
            course.contact = fly(world_, course.end, tick_seconds, paddles);
            if (course.contact) meetings_.push_back({course.contact->time, ball, ball});
        }
        course.bounds =
            grown(course.path.bounds(tick_seconds - now_), 1.001 * radius_of(world_, flight.ball));
    }

    void plan_pair(std::size_t first, std::size_t second) {
        if (!overlaps(courses_[first].bounds, courses_[second].bounds)) return;
        const Ball& one = flights_[first].ball;
        const Ball& two = flights_[second].ball;
        if (!can_collide(one, two) || courses_[first].progress == Progress::gone ||
            courses_[second].progress == Progress::gone ||
            are_kept_apart(world_, flights_[first], flights_[second]))
            return;
        const Path from = path_from_now(first);
        const Path to = path_from_now(second);
        const double wait = meeting_time(
            {to.position - from.position, to.velocity - from.velocity, to.acceleration - from.acceleration},
            radius_of(world_, one) + radius_of(world_, two), tick_seconds - now_);
        if (wait != never) meetings_.push_back({std::min(now_ + wait, tick_seconds), first, second});
    }

    void plan_all() {
        meetings_.clear();
        catch_up_all();
        for (std::size_t ball = 0; ball < courses_.size(); ++ball) {
            plan_course(ball);
            for (std::size_t earlier = 0; earlier < ball; ++earlier) plan_pair(earlier, ball);
        }
    }

    /// Only the balls that have just met something have new times.
    void plan_again(std::initializer_list<std::size_t> changed) {
        const auto has_changed = [&](std::size_t ball) { return std::ranges::count(changed, ball) > 0; };
        std::erase_if(meetings_, [&](const Meeting& each) {
            return has_changed(each.first) || has_changed(each.second);
        });
        for (const std::size_t ball : changed) plan_course(ball);
        for (const std::size_t ball : changed) {
            for (std::size_t rival = 0; rival < courses_.size(); ++rival) {
                if (rival > ball || !has_changed(rival))
                    plan_pair(std::min(ball, rival), std::max(ball, rival));
            }
        }
    }

    World& world_;
    std::vector<Contact>& contacts_;
    std::pmr::vector<Flight> flights_;  // each as of its last contact
    std::pmr::vector<Course> courses_;
    std::pmr::vector<Meeting> meetings_;  // those still to come in this tick
    std::size_t most_contacts_;           // for each ball
    std::optional<std::size_t> crushed_;  // a ball whose heap is due to be packed
    double now_ = 0;
    int order_ = 0;
};

}  // namespace

void move_with_discs(World& world, std::vector<Contact>& contacts) {
    std::array<std::byte, 8192> room;  // enough for a few discs, whose tick then allocates nothing
    std::pmr::monotonic_buffer_resource memory(room.data(), room.size());
    const auto known = std::ssize(contacts);
    DiscTick(world, contacts, &memory).run();
    std::ranges::sort(contacts.begin() + known, contacts.end(), {},
                      [](const Contact& each) { return std::pair(each.before.id, each.order); });
}

}  // namespace pong
